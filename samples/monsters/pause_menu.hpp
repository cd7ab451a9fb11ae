#pragma once

#include <functional>
#include <scene/scene.hpp>

namespace monsters {

/// Covers a paused scene, and goes on moving because it is unscaled.
class PauseMenu : public scene::Node {
public:
    PauseMenu(scene::Size size, const std::function<void()>& resume);
};

}  // namespace monsters
