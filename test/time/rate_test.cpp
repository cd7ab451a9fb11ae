#include <cstdint>
#include <limits>
#include <stdexcept>
#include <type_traits>

#include "support/support.hpp"

using namespace support;

BOOST_AUTO_TEST_SUITE(time_rate)

BOOST_AUTO_TEST_CASE(a_rate_is_a_positive_ratio_of_integers) {
    BOOST_TEST(!(std::is_convertible_v<double, Rate> || std::is_constructible_v<Rate, int, double>));
    BOOST_TEST(Rate(120, 2) == Rate(60));
    BOOST_TEST(Rate(60000, 1001).periods(60000) == Duration(1001.0));
    BOOST_TEST(Rate(165).periods(165LL * 86'400 * 365) == Duration(86'400.0 * 365));
    CHECK_REJECTS("numerator", Rate(0));
    CHECK_REJECTS("denominator", Rate(60, -1));
}

BOOST_AUTO_TEST_CASE(an_emulator_gets_every_sample_of_its_second) {
    RateConverter samples({39'375'000, 22}, 44'100);
    std::uint64_t total = 0;
    for (int i = 0; i < 39'375; ++i) total += samples.advance(1000);
    BOOST_TEST(total == 22U * 44'100);
}

BOOST_AUTO_TEST_CASE(conversion_is_exact_for_a_64_bit_total) {
    constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    // The ratio is 77 / 3125.
    RateConverter samples({39'375'000, 22}, 44'100);
    BOOST_TEST(samples.advance(most) == most / 3125 * 77 + most % 3125 * 77 / 3125);
    constexpr std::int64_t big = std::numeric_limits<std::int64_t>::max();
    BOOST_TEST(RateConverter(big, big - 1).advance(most - 1) == most - 3);
}

BOOST_AUTO_TEST_CASE(a_result_that_does_not_fit_throws_and_loses_nothing) {
    RateConverter more(2, 3);
    BOOST_TEST(more.advance(1) == 1U);
    CHECK_THROWS(std::overflow_error, "64 bits", more.advance(std::numeric_limits<std::uint64_t>::max()));
    BOOST_TEST(more.advance(1) == 2U);
}

BOOST_AUTO_TEST_CASE(a_wrapping_clock_is_extended_and_a_backward_step_adds_nothing) {
    WrappingMilliseconds clock;
    BOOST_TEST(clock.extend(0xFFFFFFF0) == Duration());
    BOOST_TEST(clock.extend(4) == Duration(0.020));
    BOOST_TEST(clock.extend(2) == Duration(0.020));
    BOOST_TEST(clock.extend(3) == Duration(0.021));
}

BOOST_AUTO_TEST_CASE(fixed_steps_do_not_drift_and_give_the_fraction) {
    FixedStep steps(165);
    std::int64_t total = 0;
    for (int frame = 0; frame < 36'000; ++frame) total += steps.advance(1.0 / 60);
    BOOST_TEST(total == 99'000);
    FixedStep tenths(10);
    BOOST_TEST(tenths.advance(0.225) == 2);
    BOOST_TEST(tenths.fraction() == 0.25);
    CHECK_REJECTS("delta", tenths.advance(-1.0));
}

BOOST_AUTO_TEST_SUITE_END()
