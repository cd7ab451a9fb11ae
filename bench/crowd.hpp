#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <scene/core.hpp>
#include <vector>

#include "measure.hpp"

namespace bench {

using namespace scene;

inline constexpr std::array counts{1'000, 10'000, 100'000, 1'000'000};

/// A scene with a flat list of nodes.
struct Crowd {
    template <class Prepare>
    Crowd(int count, Prepare prepare) {
        const std::size_t before = heapInUse();
        for (int i = 0; i < count; ++i) prepare(*world.addChild<Node>());
        frame();
        bytesEach = static_cast<double>(heapInUse() - before) / count;
        for (const Ptr<Node>& node : world.children()) nodes.push_back(node.get());
    }

    void frame() { world.update(Rate(60).periods(++frames)); }
    void frameAndRead() {
        frame();
        Vec2 sum;
        for (const Node* node : nodes) sum += node->position();
        keep(sum.x + sum.y);
    }

    Scene world;
    std::vector<Node*> nodes;
    std::int64_t frames = 0;
    double bytesEach = 0;
};

inline int turnsFor(int count) { return count < 1'000'000 ? 15 : 3; }

inline Action backAndForth(const Action& there) {
    return Action::repeatForever(Action::sequence(there, there.reversed()));
}

/// A move on `curve`, a turn and a fade.
inline Action easedGroup(double length, const Easing& curve = easing::sineInOut) {
    return Action::group(Action::moveBy({100, 50}, length).withTiming(curve), Action::rotateBy(1, length),
                         Action::fadeAlphaBy(-0.5, length));
}

}  // namespace bench
