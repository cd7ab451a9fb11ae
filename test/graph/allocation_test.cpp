#include <cstdint>

#include "support/counting_allocator.hpp"
#include "support/support.hpp"

using namespace support;
using A = Action;

BOOST_AUTO_TEST_CASE(warm_timers_actions_and_tasks_allocate_nothing) {
    Scene world;
    world.random().seed(1);
    for (int i = 0; i < 2000; ++i) {
        const auto node = world.addChild<Node>();
        const Duration length = world.random().uniform(0.5, 2);
        const Action move = A::moveBy({10, 0}, length);
        node->schedule(length * 4, [] {});
        node->schedule(1.0, [] {}, {.range = i % 2 * 0.5, .priority = i % 3});
        node->run(A::repeatForever(A::sequence(move, move.reversed(), A::run([] {}), A::wait(0.1, 0.1))));
        node->run(
            A::repeatForever(A::group(move.withTiming(easing::sineInOut), A::rotateBy(1, 1.0), A::blink(2, 1.0))));
        if (i % 100 != 0) continue;
        node->schedule(0, [] {});
        node->run(A::repeatForever(A::customAction(1.0, [] {})));
        node->start([]() -> Task {
            while (true) co_await waitFor(0.3);
        });
    }
    world.advance(3.0);
    const std::int64_t before = allocationCount();
    world.advance(30.0);
    BOOST_TEST(before > 0);
    BOOST_TEST(allocationCount() == before);
}
