// Timers, and the lives of nodes, through the public API of Scene, at 60 Hz.
#include <array>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <scene/core.hpp>
#include <vector>

#include "baselines.hpp"
#include "crowd.hpp"
#include "measure.hpp"

namespace bench {
namespace {

void repeatingTimers() {
    std::puts("\nA repeating timer on each node, intervals 0.5 to 5 s (us a frame)");
    std::puts("    nodes      scene      worst HeapTimers     polled  x HeapTimers");
    for (const int count : counts) {
        Random random(1);
        std::int64_t calls = 0;
        baseline::HeapTimers heap;
        baseline::PolledTimers polled;
        Crowd crowd(count, [&](Node& node) {
            const double interval = random.uniform(0.5, 5);
            node.schedule(interval, [&calls] { ++calls; });
            heap.add(interval, [&calls] { ++calls; });
            polled.add(interval, [&calls] { ++calls; });
        });
        const auto costs =
            race({[&] { crowd.frame(); }, [&] { heap.advance(1.0 / 60); }, [&] { polled.advance(1.0 / 60); }},
                 turnsFor(count));
        std::printf("%9d %10.2f %10.1f %10.2f %10.2f %13.2f\n", count, costs[0].mean, costs[0].worst, costs[1].mean,
                    costs[2].mean, costs[0].mean / costs[1].mean);
    }
}

void idleWork() {
    std::puts("\nA timer that is not due and a waiting action on each node (us a frame)");
    std::puts("    nodes      scene      worst");
    for (const int count : counts) {
        Random random(1);
        Crowd crowd(count, [&](Node& node) {
            node.schedule(random.uniform(100, 1000), [] {});
            node.run(Action::sequence(Action::wait(random.uniform(100, 1000)), Action::hide()));
        });
        const Cost cost = race({[&] { crowd.frame(); }})[0];
        std::printf("%9d %10.2f %10.1f\n", count, cost.mean, cost.worst);
    }
}

void churn() {
    std::puts("\nCancel a random timer and schedule another (ns a pair)");
    std::puts("    nodes      scene");
    for (const int count : counts) {
        constexpr int pairsPerFrame = 1000;
        Random random(1);
        std::vector<Timer> timers;
        Crowd crowd(count, [&](Node& node) { timers.push_back(node.schedule(random.uniform(0.5, 5), [] {})); });
        const auto replaceSome = [&] {
            for (int i = 0; i < pairsPerFrame; ++i) {
                const auto pick = static_cast<std::size_t>(random.integer(0, count - 1));
                timers[pick].cancel();
                timers[pick] = crowd.nodes[pick]->schedule(random.uniform(0.5, 5), [] {});
            }
        };
        std::printf("%9d %10.0f\n", count, race({replaceSome}, 5)[0].mean * 1000 / pairsPerFrame);
    }
}

}  // namespace

void timers() {
    repeatingTimers();
    idleWork();
    churn();
}

void lives() {
    std::puts("\n1,000 nodes a frame are born, move for 1 s and remove themselves");
    std::puts(" idle siblings  ns a life  worst frame, us");
    for (const int count : counts) {
        Crowd crowd(count, [](Node&) {});
        const Cost cost = race({[&] {
                                   for (int i = 0; i < 1000; ++i) {
                                       crowd.world.addChild<Node>()->run(
                                           Action::sequence(Action::moveBy({100, 0}, 1.0), Action::removeFromParent()));
                                   }
                                   crowd.frame();
                               }},
                               19, 70)[0];
        std::printf("%14d %10.0f %16.0f\n", count, cost.mean, cost.worst);
    }

    std::puts("\nBuild and destroy a scene of nodes that each have a timer and a move (ns a node)");
    std::puts("    nodes      build    destroy");
    for (const int count : counts) {
        auto world = std::make_unique<Scene>();
        const double building = secondsFor([&] {
            for (int i = 0; i < count; ++i) {
                const auto node = world->addChild<Node>();
                node->schedule(1.0, [] {});
                node->run(Action::moveBy({100, 0}, 1.0));
            }
            world->update(0.01);
        });
        const double destroying = secondsFor([&] { world.reset(); });
        std::printf("%9d %10.0f %10.0f\n", count, building * 1e9 / count, destroying * 1e9 / count);
    }
}

}  // namespace bench
