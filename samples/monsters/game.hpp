#pragma once

#include <scene/scene.hpp>
#include <string_view>

namespace monsters {
using namespace scene;

/// A monster enters every second. Click to throw a star; Escape pauses.
class Game : public Scene {
public:
    static constexpr int hitsToWin = 30;
    static constexpr int escapesToLose = 10;

    Game();

    [[nodiscard]] int hits() const { return hits_; }
    [[nodiscard]] int escapes() const { return escapes_; }

    void touchBegan(const Touch& touch) override;
    void keyDown(const KeyEvent& event) override;
    void didBeginContact(const PhysicsContact& contact) override;

private:
    void addMonster();
    void throwStar(Vec2 target);
    void burst(Vec2 position);
    void togglePause();
    void scoreChanged();
    /// Prints a line with the scene's time, when there is no window to watch.
    void report(std::string_view what) const;

    Ptr<SpriteNode> player_;
    Ptr<LabelNode> score_;
    int hits_ = 0;
    int escapes_ = 0;
};

}  // namespace monsters
