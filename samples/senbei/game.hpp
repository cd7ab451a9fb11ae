#pragma once

#include <set>
#include <string>
#include <string_view>

#include "cracker.hpp"

namespace senbei {

/// Bake rice crackers until the countdown ends.
class Game : public Scene {
public:
    static constexpr int roundSeconds = 40;

    Game();

    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] bool isOver() const { return over_; }

    void touchBegan(const Touch& touch) override;

private:
    Task playRound();
    Task announce(std::string text);
    void addCracker();
    void addPoints(Vec2 position, int points);
    Ptr<LabelNode> addLabel(std::string_view text, double fontSize, Vec2 position);

    Ptr<Node> crackers_;
    Ptr<LabelNode> scoreLabel_;
    Ptr<LabelNode> clockLabel_;
    std::set<int> freePlaces_{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    int score_ = 0;
    bool over_ = false;
};

}  // namespace senbei
