#pragma once

#include <functional>
#include <optional>
#include <scene/scene.hpp>

namespace senbei {
using namespace scene;

/// Bakes on a timer of its own. The first tap turns it, and the second serves it. Left alone, it burns.
class Cracker : public Node {
public:
    /// Tenths of a second on one side.
    static constexpr int golden = 40;
    static constexpr int burnt = 80;

    /// `didLeave` gets the points that it earned, up to 100.
    explicit Cracker(std::function<void(Cracker&, int)> didLeave);

    void touchBegan(const Touch& touch) override;

private:
    void bakeSide();
    void bake();
    void leave(int points, const Action& exit);

    std::function<void(Cracker&, int)> didLeave_;
    Ptr<SpriteNode> face_;
    Ptr<EmitterNode> steam_;
    Timer baking_;
    std::optional<int> firstSidePoints_;
};

}  // namespace senbei
