#include <cstddef>
#include <cstdint>

#include "support/random_game.hpp"
#include "support/seeds.hpp"

using namespace support;

BOOST_AUTO_TEST_SUITE(graph_frame_rate)

BOOST_AUTO_TEST_CASE(random_scenes_play_out_the_same_bit_for_bit_at_any_frame_rate) {
    std::size_t logged = 0;
    const std::uint64_t seeds = seedCount(100);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) logged += checkSameAtEveryRate<RandomGame>(seed, 10.0);
    BOOST_TEST(logged / seeds > 5000U);
}

BOOST_AUTO_TEST_SUITE_END()
