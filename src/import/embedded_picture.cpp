#include "import/embedded_picture.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <scene/draw/image.hpp>
#include <scene/draw/texture.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "draw/atlas_lookup.hpp"
#include "draw/pixels.hpp"
#include "files/read_file.hpp"
#include "import/loading.hpp"
#include "import/unpacking.hpp"

namespace scene::detail {
namespace {

bool isPng(std::string_view bytes) { return bytes.starts_with("\x89PNG") && bytes.size() > 24; }

bool isTiff(std::string_view bytes) {
    return bytes.starts_with(std::string_view("II*\0", 4)) || bytes.starts_with(std::string_view("MM\0*", 4));
}

std::optional<Image> decodePng(std::string_view bytes) {
    checkEmbeddedSize(bigEndian(bytes.substr(16, 4)), bigEndian(bytes.substr(20, 4)));
    try {
        return decodeImage(bytes);
    } catch (const BadData&) {
        return std::nullopt;
    }
}

}  // namespace

void checkEmbeddedSize(std::uint64_t width, std::uint64_t height) {
    if (width > mostEmbeddedSide || height > mostEmbeddedSide) {
        throw BadData(
            join("its embedded picture is ", width, " by ", height, " pixels, beyond the limit of ", mostEmbeddedSide));
    }
}

Texture embeddedTexture(Loading& loading, std::string_view bytes) {
    std::string picture = fromBase64(bytes).value_or(std::string(bytes));
    if (!isPng(picture) && !isTiff(picture)) picture = inflated(picture, "its embedded picture").value_or("");
    loading.spend((bytes.size() + picture.size()) / 64);

    std::optional<Image> image;
    if (isPng(picture)) image = decodePng(picture);
    if (isTiff(picture)) image = decodeTiff(picture);
    if (!image || image->bytes().empty()) {
        loading.warn(isTiff(picture) && !hasTiffDecoder
                         ? "its embedded picture is a TIFF, and this build of scene lacks libtiff 4.5 or later; a "
                           "placeholder is shown"
                         : "its embedded picture is corrupt; a placeholder is shown");
        return Texture(placeholderTexture().image());
    }
    loading.spend(image->bytes().size() / 256);
    return Texture(std::move(*image));
}

}  // namespace scene::detail
