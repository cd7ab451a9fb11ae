#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <scene/draw/image.hpp>
#include <scene/draw/texture.hpp>
#include <string>
#include <string_view>

#include "files/read_file.hpp"
#include "import/loading.hpp"

namespace scene::detail {

inline constexpr std::uint32_t mostEmbeddedSide = 4096;

/// A PNG or TIFF picture, perhaps compressed and perhaps then in Base64.
/// A corrupt one warns and gives the placeholder. One beyond the limits throws BadData.
Texture embeddedTexture(Loading& loading, std::string_view bytes);

/// Throws BadData beyond the limit.
void checkEmbeddedSize(std::uint64_t width, std::uint64_t height);

/// False in a build without libtiff 4.5, where `decodeTiff` always gives none.
extern const bool hasTiffDecoder;

/// None for corrupt data. Throws BadData beyond the limits.
std::optional<Image> decodeTiff(std::string_view bytes);

}  // namespace scene::detail
