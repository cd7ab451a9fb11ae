// Actions through the public API of Scene, at 60 Hz, with what they animate read in each frame.
#include <array>
#include <cstdio>
#include <functional>
#include <utility>

#include "baselines.hpp"
#include "crowd.hpp"
#include "measure.hpp"

namespace bench {
namespace {

/// Nodes that each play their own action, of a length of 1 to 2 s, back and forth.
struct Dancers : Crowd {
    Dancers(int count, const std::function<Action(double)>& make)
        : Crowd(count,
                [&, random = Random(1)](Node& node) mutable { node.run(backAndForth(make(random.uniform(1, 2)))); }) {}

    void frameAndReadAll() {
        frame();
        double sum = 0;
        for (const Node* node : nodes) {
            const Vec2 position = node->position();
            sum += position.x + position.y + node->zRotation() + node->alpha();
        }
        keep(sum);
    }
};

struct EasedItems : baseline::BareEased {
    explicit EasedItems(int count) {
        Random random(1);
        for (int i = 0; i < count; ++i) add(100, 50, 1, -0.5F, static_cast<float>(random.uniform(1, 2)));
    }
    void frame() {
        advance(1.0F / 60);
        keep(items.back().x);
    }
};

Action straightMove(double length) { return Action::moveBy({100, 50}, length); }
Action easedMove(double length) { return straightMove(length).withTiming(easing::sineInOut); }
Action sineGroup(double length) { return easedGroup(length); }

void straightMoves() {
    std::puts("\nA straight move on each node (us a frame)");
    std::puts("    nodes      scene      worst  BareMoves  x BareMoves  bytes a node");
    for (const int count : counts) {
        Dancers crowd(count, straightMove);
        Random random(1);
        baseline::BareMoves bare;
        for (int i = 0; i < count; ++i) bare.add(100, 50, static_cast<float>(random.uniform(1, 2)));
        const auto costs = race({[&] { crowd.frameAndRead(); }, [&] { bare.advance(1.0F / 60); }}, turnsFor(count), 70);
        keep(bare.moves.back().x);
        std::printf("%9d %10.1f %10.0f %10.1f %12.1f %13.0f\n", count, costs[0].mean, costs[0].worst, costs[1].mean,
                    costs[0].mean / costs[1].mean, crowd.bytesEach);
    }
}

void easedMovesAndGroups() {
    std::puts("\nAn eased move; and that in a group with a turn and a fade (us a frame)");
    std::puts("    nodes       move      group  BareEased   move x bare  group x bare  bytes a node of the group");
    for (const int count : counts) {
        Dancers moves(count, easedMove);
        Dancers groups(count, sineGroup);
        EasedItems bare(count);
        const auto costs =
            race({[&] { moves.frameAndRead(); }, [&] { groups.frameAndReadAll(); }, [&] { bare.frame(); }},
                 turnsFor(count) / 2, 70);
        std::printf("%9d %10.1f %10.1f %10.1f %13.1f %13.1f %13.0f\n", count, costs[0].mean, costs[1].mean,
                    costs[2].mean, costs[0].mean / costs[2].mean, costs[1].mean / costs[2].mean, groups.bytesEach);
    }
}

void otherCurves() {
    std::puts("\nThe group on 10,000 nodes, by curve (x BareEased)");
    const std::array<std::pair<const char*, Easing>, 8> curves{{
        {"easeInEaseOut", easing::easeInEaseOut},
        {"quintOut", easing::quintOut},
        {"expoInOut", easing::expoInOut},
        {"circInOut", easing::circInOut},
        {"backInOut", easing::backInOut},
        {"bounceInOut", easing::bounceInOut},
        {"elasticInOut", easing::elasticInOut},
        {"the game's own", [](double t) { return t * t * (3 - 2 * t); }},
    }};
    for (const auto& [name, curve] : curves) {
        Dancers groups(10'000, [&eased = curve](double length) { return easedGroup(length, eased); });
        EasedItems bare(10'000);
        const auto costs = race({[&] { groups.frameAndReadAll(); }, [&] { bare.frame(); }}, 9, 70);
        std::printf("%15s %6.1f\n", name, costs[0].mean / costs[1].mean);
    }
}

void otherSpeeds() {
    std::puts("\n10,000 nodes under a parent of speed 0.5, and after a pause (x the same at speed 1)");
    for (const auto& [name, make] : {std::pair("straight move", &straightMove), std::pair("eased group", &sineGroup)}) {
        std::array crowds{Dancers(10'000, make), Dancers(10'000, make), Dancers(10'000, make)};
        crowds[1].world.setSpeed(0.5);
        crowds[2].world.setPaused(true);
        crowds[2].frame();
        crowds[2].world.setPaused(false);
        const auto frameOf = [isGroup = make == &sineGroup](Dancers& crowd) {
            return [&crowd, isGroup] { isGroup ? crowd.frameAndReadAll() : crowd.frameAndRead(); };
        };
        const auto costs = race({frameOf(crowds[0]), frameOf(crowds[1]), frameOf(crowds[2])}, 15, 70);
        std::printf("%15s %6.2f %6.2f\n", name, costs[1].mean / costs[0].mean, costs[2].mean / costs[0].mean);
    }

    Random random(1);
    Dancers crowd(10'000, straightMove);
    const Cost cost = race({[&] {
        crowd.world.setSpeed(random.uniform(0.5, 1.5));
        crowd.frameAndRead();
    }})[0];
    std::printf("\nA layer of 10,000 moving nodes changes speed every frame: %.0f us a frame, worst %.0f\n", cost.mean,
                cost.worst);
}

}  // namespace

void actions() {
    straightMoves();
    easedMovesAndGroups();
    otherCurves();
    otherSpeeds();
}

}  // namespace bench
