#pragma once

#include <cstdint>
#include <optional>
#include <scene/base/easing.hpp>

namespace scene::detail {

/// The index in `builtInProgress` of a curve of `scene::easing`. None for a curve of the game's own.
std::optional<std::uint8_t> builtInNumberOf(const Easing& curve);

}  // namespace scene::detail
