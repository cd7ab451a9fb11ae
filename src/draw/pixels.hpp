#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <scene/base/color.hpp>
#include <scene/draw/image.hpp>
#include <string_view>

namespace scene::detail {

using Rgba = std::array<std::uint8_t, 4>;

/// 0 for NaN.
inline double clampUnit(double value) { return value > 0 ? std::min(value, 1.0) : 0; }
inline std::uint8_t toByte(double part) {
    return static_cast<std::uint8_t>((static_cast<int>(clampUnit(part) * 510) + 1) / 2);
}
inline Rgba straight(const Color& color) {
    return {toByte(color.r), toByte(color.g), toByte(color.b), toByte(color.a)};
}

inline Rgba premultiplied(const Color& color, double alpha) {
    const double opacity = clampUnit(color.a) * clampUnit(alpha);
    return straight(
        {clampUnit(color.r) * opacity, clampUnit(color.g) * opacity, clampUnit(color.b) * opacity, opacity});
}

/// What a texture's colours are multiplied by: white, moved towards `color` by `factor`.
inline Color tintOf(const Color& color, double factor) {
    return Color::white.blended(color.withAlpha(1), clampUnit(factor));
}

/// The four bytes of a pixel, unchecked.
template <class AnyImage>
auto pixelAt(AnyImage& image, int x, int y) {
    return image.bytes().subspan((static_cast<std::size_t>(y) * image.width() + x) * 4).template first<4>();
}

/// Throws BadData. The back end defines it.
Image decodeImage(std::string_view bytes);

}  // namespace scene::detail
