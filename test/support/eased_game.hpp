#pragma once

#include <array>
#include <scene/scene.hpp>
#include <vector>

namespace support {

/// Overlapping eased actions of most kinds, among setters, pauses and speeds. It never changes, since a recording of
/// it is kept. Its curves are polynomials, so that its checksums are the same with any maths library.
class EasedGame : public scene::Scene {
public:
    EasedGame() : Scene({200, 100}) {
        for (int i = 0; i < 12; ++i) {
            scene::Node& parent = i < 4 ? *this : static_cast<scene::Node&>(*sprites_.at(i % 4));
            sprites_.push_back(parent.addChild<scene::SpriteNode>(scene::Color::red, scene::Size{4, 6}));
        }
        schedule(0.03, [this] { meddle(*random().element(sprites_)); });
    }

private:
    scene::Action anyStep() {
        using scene::Action;
        const double length = random().uniform(0.1, 0.9);
        const double x = random().uniform(0.5, 2);
        const double y = random().uniform(-50, 50);
        switch (random().integer(0, 8)) {
            case 0: return Action::moveBy({x, y}, length);
            case 1: return Action::moveTo({y, x}, length);
            case 2: return Action::rotateBy(x, length);
            case 3: return Action::scaleTo(x, length);
            case 4: return Action::fadeAlphaTo(x / 2, length);
            case 5: return Action::moveToY(y, length);
            case 6: return Action::colorize({x / 2, 0.25, 1}, x / 2, length);
            case 7: return Action::resizeTo(x, x * x, length);
            default: return Action::fadeAlphaBy(y / 100, length);
        }
    }

    scene::Action anyAction(int depth) {
        using namespace scene::easing;
        const std::array<scene::Easing, 6> curves{linear, quadIn, cubicOut, quintInOut, backInOut, bounceOut};
        scene::Action action = depth == 0 ? anyStep() : anyAction(depth - 1);
        if (depth > 0) {
            const scene::Action other = random().chance() ? action.reversed() : anyStep();
            action = random().chance() ? scene::Action::group(action, other) : scene::Action::sequence(action, other);
        }
        return random().chance(0.6) ? action.withTiming(random().element(curves)) : action;
    }

    void meddle(scene::SpriteNode& sprite) {
        switch (random().integer(0, 9)) {
            case 0: return sprite.setX(random().uniform(0, 200));
            case 1: return sprite.setSpeed(random().uniform(0.5, 2));
            case 2: return sprite.setPaused(random().chance(0.3));
            case 3: return sprite.removeAllActions();
            default: sprite.run(anyAction(random().integer(0, 2)));
        }
    }

    std::vector<scene::Ptr<scene::SpriteNode>> sprites_;
};

}  // namespace support
