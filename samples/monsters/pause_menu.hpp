#pragma once

#include <scene/scene.hpp>

namespace monsters {

/// Covers a paused scene, and goes on moving because it is unscaled.
class PauseMenu : public scene::Node {
public:
    explicit PauseMenu(scene::Size size);
};

}  // namespace monsters
