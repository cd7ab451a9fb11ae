// Takes libtiff's place in a build without it.
#include <optional>
#include <scene/draw/image.hpp>
#include <string_view>

#include "import/embedded_picture.hpp"

namespace scene::detail {

const bool hasTiffDecoder = false;

std::optional<Image> decodeTiff(std::string_view /*bytes*/) { return std::nullopt; }

}  // namespace scene::detail
