#pragma once

#include <cstdint>

namespace scene {

/// How what is drawn combines with what is behind it.
enum class BlendMode : std::uint8_t { Alpha, Add, Subtract, Multiply, MultiplyX2, Screen, Replace, MultiplyAlpha };

}  // namespace scene
