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

namespace scene::detail {
namespace {

bool isPng(std::string_view bytes) { return bytes.starts_with("\x89PNG") && bytes.size() > 24; }

bool isTiff(std::string_view bytes) {
    return bytes.starts_with(std::string_view("II*\0", 4)) || bytes.starts_with(std::string_view("MM\0*", 4));
}

/// None if `text` is not Base64.
std::optional<std::string> fromBase64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char letter : text) {
        if (std::string_view("= \t\r\n").find(letter) != std::string_view::npos) continue;
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) return std::nullopt;
        pending = pending << 6U | static_cast<std::uint32_t>(digit);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(pending >> bits);
    }
    return bytes;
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
    if (!isPng(picture) && !isTiff(picture)) picture = inflated(picture).value_or("");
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
