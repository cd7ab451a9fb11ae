#include <cstdint>
#include <set>
#include <vector>

#include "support/support.hpp"

using namespace support;

BOOST_AUTO_TEST_SUITE(base_random)

BOOST_AUTO_TEST_CASE(the_sequence_is_that_of_splitmix64) {
    Random random(0);
    BOOST_TEST(random() == 0xE220A8397B1DCDAFU);
    BOOST_TEST(random() == 0x6E789E6AA1B965F4U);
}

BOOST_AUTO_TEST_CASE(ranges_are_covered_and_never_left) {
    Random random(1);
    std::set<int> faces;
    double sum = 0;
    for (int i = 0; i < 10'000; ++i) {
        faces.insert(random.integer(1, 6));
        sum += random.uniform(2, 4);
    }
    BOOST_TEST((faces == std::set{1, 2, 3, 4, 5, 6}));
    BOOST_TEST(near(sum / 10'000, 3, 0.02));
    BOOST_TEST(random.element({7}) == 7);
    BOOST_TEST(faces.contains(random.element(faces)));
    CHECK_REJECTS("high", random.integer(2, 1));
    CHECK_REJECTS("low", random.uniform(notANumber, 1));
    CHECK_REJECTS("empty", random.element(std::vector<int>()));
}

BOOST_AUTO_TEST_CASE(forks_and_draws_do_not_disturb_each_other) {
    Random a(5);
    Random b(5);
    const auto drawnFirst = a();
    BOOST_TEST(a.fork()() == b.fork()());
    BOOST_TEST(b() == drawnFirst);
    const auto second = a.fork()();
    BOOST_TEST(a.fork()() != second);
}

BOOST_AUTO_TEST_CASE(the_threads_seed_reaches_new_scenes) {
    const auto firstDraw = [](std::uint64_t seed) {
        threadRandom().seed(seed);
        return Scene().random()();
    };
    const auto first = firstDraw(1);
    BOOST_TEST(firstDraw(1) == first);
    BOOST_TEST(firstDraw(2) != first);
    BOOST_TEST(&Node().random() == &threadRandom());
}

BOOST_AUTO_TEST_SUITE_END()
