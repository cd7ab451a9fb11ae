#pragma once

#include <array>
#include <cstddef>

namespace scene::detail {

/// The curves of `scene::easing`.
inline constexpr std::size_t builtInCurveCount = 34;

/// How far an eased step has come after `passed` of its `length` ticks. A reversed step's curve is mirrored.
using EasedProgress = double (*)(double passed, double length, bool isMirrored);
extern const std::array<EasedProgress, builtInCurveCount> builtInProgress;

}  // namespace scene::detail
