#include <atomic>
#include <functional>
#include <thread>

#include "support/support.hpp"

using namespace support;

BOOST_AUTO_TEST_SUITE(graph_threads)

BOOST_AUTO_TEST_CASE(any_thread_may_post) {
    Scene world;
    int total = 0;
    const auto send = [&] {
        for (int i = 0; i < 2000; ++i) world.post([&] { ++total; });
    };
    std::thread first(send);
    std::thread second(send);
    for (int i = 0; i < 1000; ++i) world.advance(0.01);
    first.join();
    second.join();
    world.advance(0.01);
    BOOST_TEST(total == 4000);
}

BOOST_AUTO_TEST_CASE(two_scenes_on_two_threads_share_an_action) {
    const Action walk = Action::repeat(Action::moveBy({1, 0}, 0.1), 5);
    const auto play = [&](double& x) {
        Scene world;
        const auto node = world.addChild<Node>();
        world.schedule(1.0, [&] { node->run(walk); }, {.count = 50});
        world.advance(60.0);
        x = node->position().x;
    };
    double here = 0;
    double there = 0;
    std::thread other(play, std::ref(there));
    play(here);
    other.join();
    BOOST_TEST(here == 250);
    BOOST_TEST(there == 250);
}

BOOST_AUTO_TEST_SUITE_END()
