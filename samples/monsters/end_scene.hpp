#pragma once

#include <scene/scene.hpp>

namespace monsters {

/// Tells the result, and offers a new game.
class EndScene : public scene::Scene {
public:
    EndScene(scene::Size size, int hits);

    [[nodiscard]] bool isWon() const { return won_; }

private:
    bool won_;
};

}  // namespace monsters
