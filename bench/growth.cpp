// What ten times the size costs, where a plain way would cost a hundred times.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <memory>
#include <scene/core.hpp>
#include <vector>

#include "measure.hpp"

#ifdef WITH_PHYSICS
#include <scene/scene.hpp>
#endif

namespace bench {
namespace {

using namespace scene;

void compare(const char* name, int size, const std::function<void(Scene&, int)>& work) {
    const auto millisecondsFor = [&](int count) {
        double best = 1e9;
        for (int attempt = 0; attempt < 3; ++attempt) {
            Scene world;
            best = std::min(best, 1000 * secondsFor([&] {
                                      work(world, count);
                                      world.advance(30.0, 1);
                                  }));
        }
        return best;
    };
    const double small = millisecondsFor(size);
    const double large = millisecondsFor(10 * size);
    std::printf("%-34s %8d %9.2f %9.2f %6.1f\n", name, size, small, large, large / small);
}

std::vector<Action> cues(int count, const Action& then) {
    std::vector<Action> all;
    all.reserve(count);
    for (int i = 0; i < count; ++i) all.push_back(Action::sequence(Action::wait(1e-4 * (i % 5)), then));
    return all;
}

}  // namespace

void growth() {
    std::puts("\nAt a size and at ten times that (ms)");
    std::puts("                                       size    at size      at 10  ratio");
    compare("a group of cues", 3000,
            [](Scene& world, int count) { world.run(Action::group(cues(count, Action::hide()))); });
    compare("a sequence of steps", 3000,
            [](Scene& world, int count) { world.run(Action::sequence(cues(count, Action::blink(1, 0)))); });
    compare("30 s of a ranged repeat, at speed", 10'000'000,
            [](Scene& world, int count) { world.run(Action::repeat(Action::wait(1.0, 0.5), count).withSpeed(2)); });
    compare("moveBy on one node", 3000, [](Scene& world, int count) {
        for (int i = 0; i < count; ++i) world.run(Action::moveBy({1, 0}, 1 + 1e-4 * (i % 1000)));
    });
    compare("moveTo on one node", 3000, [](Scene& world, int count) {
        for (int i = 0; i < count; ++i) world.run(Action::moveTo({i, 0}, 1.0));
    });
    compare("insertChild at 0", 3000, [](Scene& world, int count) {
        for (int i = 0; i < count; ++i) world.insertChild(std::make_shared<Node>(), 0);
    });
    compare("insertChild anywhere", 3000, [](Scene& world, int count) {
        for (int i = 0; i < count; ++i) world.insertChild(std::make_shared<Node>(), world.random().integer(0, i));
    });
#ifdef WITH_PHYSICS
    compare("joints added, stepped and removed", 3000, [](Scene& world, int count) {
        Ptr<PhysicsBody> previous;
        for (int i = 0; i <= count; ++i) {
            const auto link = world.addChild<Node>();
            link->setPosition(i % 200 * 30, std::floor(i / 200.0) * 30);
            link->setPhysicsBody(PhysicsBody::circle(5));
            if (previous)
                world.physicsWorld().addJoint(PhysicsJointPin::joint(previous, link->physicsBody(), link->position()));
            previous = link->physicsBody();
        }
        world.advance(1.0 / 120);
        world.physicsWorld().removeAllJoints();
        world.setPaused(true);
    });
#endif
}

}  // namespace bench
