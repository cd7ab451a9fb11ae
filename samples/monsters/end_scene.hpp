#pragma once

#include <scene/scene.hpp>

namespace monsters {

/// Tells the result, and starts a new game after three seconds.
class EndScene : public scene::Scene {
public:
    EndScene(scene::Size size, int hits);

    [[nodiscard]] bool isWon() const { return won_; }

private:
    bool won_;
};

}  // namespace monsters
