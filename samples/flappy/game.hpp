#pragma once

#include <scene/scene.hpp>

namespace flappy {
using namespace scene;

/// Tap or press Space to fly through the gaps.
class Game : public Scene {
public:
    Game();

    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] bool isOver() const { return over_; }

    void touchBegan(const Touch& touch) override;
    void keyDown(const KeyEvent& event) override;
    void didBeginContact(const PhysicsContact& contact) override;
    void didEndContact(const PhysicsContact& contact) override;

private:
    void flap();
    void addPipes();
    void tilt();

    /// All that stops when the bird crashes.
    Ptr<Node> moving_;
    Ptr<SpriteNode> bird_;
    Ptr<LabelNode> label_;
    int score_ = 0;
    bool over_ = false;
};

}  // namespace flappy
