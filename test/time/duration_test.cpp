#include <chrono>

#include "support/support.hpp"

using namespace support;
using namespace std::chrono_literals;

BOOST_AUTO_TEST_SUITE(time_duration)

BOOST_AUTO_TEST_CASE(six_frames_and_a_tenth_of_a_second_are_one_integer) {
    BOOST_TEST(Duration(1.0 / 60) * 6 == Duration(0.1));
    BOOST_TEST(Duration(100ms).ticks() == 70'560'000);
    BOOST_TEST(Duration(1.0) / 144 == Rate(144).periods(1));
    BOOST_TEST(Duration(3.0) / Duration(2.0) == 1.5);
}

BOOST_AUTO_TEST_CASE(long_times_keep_every_tick) {
    BOOST_TEST(Duration(6'000'000'001.5).ticks() == 4'233'600'001'058'400'000);
    BOOST_TEST(Duration(6'000'000'000'000'000'010ns).ticks() == 4'233'600'000'000'000'007);
    BOOST_TEST((Duration::fromTicks(1'000'000'000'000'000'001) * 3).ticks() == 3'000'000'000'000'000'003);
}

BOOST_AUTO_TEST_CASE(forever_absorbs_and_overflow_saturates) {
    BOOST_TEST(Duration::forever() - 5.0 == Duration::forever());
    BOOST_TEST(Duration(6e9) * 1000 == Duration::forever());
    BOOST_TEST(Duration(6e9) + 6e9 + 6e9 == Duration::forever());
    BOOST_TEST(Duration::forever().seconds() == infinity);
}

BOOST_AUTO_TEST_CASE(times_that_are_not_times_are_refused) {
    CHECK_REJECTS("finite", Duration(notANumber));
    CHECK_REJECTS("finite", Duration(-infinity));
    CHECK_REJECTS("200 years", Duration(7e9));
    CHECK_REJECTS("200 years", Duration(std::chrono::hours::max()));
    CHECK_REJECTS("divisor", Duration(1.0) / 0);
}

BOOST_AUTO_TEST_CASE(the_default_clock_is_adventures_replacement_and_not_a_ceiling) {
    FrameClock clock;
    BOOST_TEST(clock.tick(5000.0) == Duration(1.0 / 60));
    BOOST_TEST(clock.tick(5000.9) == Duration(0.9));
    BOOST_TEST(clock.tick(5001.9) == Duration(1.0));
    BOOST_TEST(clock.tick(5003.0) == Duration(1.0 / 60));
    BOOST_TEST(clock.tick(10.0) == Duration());
    BOOST_TEST(clock.tick(10.5) == Duration(0.5));
    clock.rebase(99.0);
    BOOST_TEST(clock.tick(99.25) == Duration(0.25));
}

BOOST_AUTO_TEST_CASE(other_policies_cap_or_pass_a_gap) {
    BOOST_TEST(DeltaPolicy::cap(0.1).apply(5.0) == Duration(0.1));
    BOOST_TEST(DeltaPolicy::none().apply(5000.0) == Duration(5000.0));
    BOOST_TEST(DeltaPolicy::adventure(0.5, 0.25).apply(0.6) == Duration(0.25));
    CHECK_REJECTS("max", DeltaPolicy::cap(-1.0));
    CHECK_REJECTS("currentTime", FrameClock().tick(Duration::forever()));
}

BOOST_AUTO_TEST_SUITE_END()
