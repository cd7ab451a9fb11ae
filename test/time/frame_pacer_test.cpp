#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include "support/support.hpp"
#include "time/precise_wait.hpp"

using namespace support;
using namespace std::chrono_literals;

namespace {

/// Reads through a 32-bit millisecond counter.
struct WrappingTime : TimeSource {
    explicit WrappingTime(std::uint32_t start) : counter(start) {}
    Duration now() override { return extended.extend(counter); }
    void sleepUntil(Duration deadline) override {
        counter += static_cast<std::uint32_t>(std::ceil(std::max((deadline - now()) / Duration(1ms), 0.0)));
    }
    std::uint32_t counter;
    WrappingMilliseconds extended;
};

int framesIn(Duration length, const PacerOptions& options, TimeSource& time) {
    FramePacer pacer(options, time);
    int frames = 0;
    for (const Duration end = time.now() + length; time.now() < end; ++frames) pacer.waitForNextFrame();
    return frames;
}

Duration nextDelta(FramePacer& pacer) {
    const Duration before = pacer.currentTime();
    pacer.waitForNextFrame();
    return pacer.currentTime() - before;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(time_frame_pacer, SimulatedTime)

BOOST_AUTO_TEST_CASE(an_hour_has_the_right_number_of_frames_fresh_and_across_both_overflows) {
    constexpr std::uint32_t halfAnHour = 1'800'000;
    for (const auto& [pacing, frames] : {std::pair{Pacing::Rational, 216'000},
                                         {Pacing::FloatingPoint, 216'000},
                                         {Pacing::WholeMilliseconds, 225'000}}) {
        for (const std::uint32_t start : {0U, 0xFFFFFFFFU / 6 - halfAnHour, 0xFFFFFFFFU - halfAnHour}) {
            WrappingTime wrapping(start);
            BOOST_TEST(near(framesIn(1h, {.pacing = pacing}, wrapping), frames, 1));
            time = std::chrono::milliseconds(start);
            BOOST_TEST(near(framesIn(1h, {.pacing = pacing}, *this), frames, 1));
        }
    }
}

BOOST_AUTO_TEST_CASE(rates_that_do_not_divide_the_tick_do_not_drift) {
    FramePacer pacer({.rate = 165}, *this);
    for (int i = 0; i < 165 * 600; ++i) pacer.waitForNextFrame();
    BOOST_TEST(pacer.currentTime() == Duration(600.0));
    pacer.setRate({60000, 1001});
    for (int i = 0; i < 60000; ++i) pacer.waitForNextFrame();
    BOOST_TEST(pacer.currentTime() == Duration(1601.0));
}

BOOST_AUTO_TEST_CASE(floating_point_frames_come_as_16_17_17_with_steady_deltas) {
    FramePacer pacer({.pacing = Pacing::FloatingPoint}, *this);
    for (const int wake : {16, 33, 50}) {
        BOOST_TEST(nextDelta(pacer) == Duration(1.0 / 60));
        BOOST_TEST(time == Duration(std::chrono::milliseconds(wake)));
    }
}

BOOST_AUTO_TEST_CASE(late_frames_update_but_only_so_many_in_a_row_go_undrawn) {
    FramePacer pacer({.maxSkippedDraws = 2}, *this);
    time += 90ms;
    std::string drawn;
    for (int i = 0; i < 8; ++i) {
        drawn += pacer.shouldDraw() ? 'D' : '-';
        BOOST_TEST(pacer.shouldDraw() == (drawn.back() == 'D'));
        BOOST_TEST(nextDelta(pacer) == Duration(1.0 / 60));
    }
    BOOST_TEST(drawn == "--D--DDD");
    BOOST_TEST(pacer.statistics().skippedDraws == 4);
    BOOST_TEST(pacer.statistics().lateFrames == 5);
}

BOOST_AUTO_TEST_CASE(after_a_stall_it_starts_afresh) {
    FramePacer pacer({.stallThreshold = 0.1}, *this);
    time += 200ms;
    BOOST_TEST(nextDelta(pacer) == Duration(0.2));
    pacer.waitForNextFrame();
    BOOST_TEST(time == Duration(217ms));
    BOOST_TEST(pacer.statistics().stalls == 1);
}

BOOST_AUTO_TEST_CASE(a_source_that_jumps_either_way_causes_no_hang_and_no_burst) {
    for (const Pacing pacing : {Pacing::Rational, Pacing::FloatingPoint, Pacing::WholeMilliseconds}) {
        time = 10h;
        FramePacer pacer({.pacing = pacing}, *this);
        for (const Duration jump : {-3600.0, 7200.0, -0.1}) {
            const Duration landed = time += jump;
            for (int i = 0; i < 60; ++i) BOOST_TEST(nextDelta(pacer) > Duration());
            BOOST_TEST(near((time - landed).seconds(), 0.98, 0.04));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_source_that_stands_still_is_never_asked_for_a_long_sleep) {
    struct Frozen : TimeSource {
        Duration now() override { return {}; }
        void sleepUntil(Duration deadline) override { longest = std::max(longest, deadline); }
        Duration longest;
    } frozen;
    FramePacer pacer({}, frozen);
    for (int i = 0; i < 100; ++i) pacer.waitForNextFrame();
    BOOST_TEST(frozen.longest == Duration(1.0 / 60));
}

BOOST_AUTO_TEST_CASE(unlimited_follows_the_clock_and_never_sleeps) {
    FramePacer pacer({.pacing = Pacing::Unlimited}, *this);
    time += 3ms;
    BOOST_TEST(nextDelta(pacer) == Duration(3ms));
    BOOST_TEST(time == Duration(3ms));
}

BOOST_AUTO_TEST_CASE(vsync_gives_whole_refreshes_on_jittery_displays_and_true_total_time) {
    for (const Rate display : {Rate(50), Rate(60000, 1001), Rate(60), Rate(75), Rate(144)}) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            time = {};
            Random jitter(seed);
            FramePacer pacer({.pacing = Pacing::VSync}, *this);
            int exact = 0;
            std::int64_t refresh = 0;
            for (int frame = 0; frame < 5000; ++frame) {
                const int passed = frame % 500 == 499 ? 2 : 1;
                time = display.periods(refresh += passed) + jitter.uniform(-0.0015, 0.0015);
                const Duration delta = nextDelta(pacer);
                exact += frame >= 1000 && near(delta.seconds(), display.periods(passed).seconds(), 1e-8) ? 1 : 0;
            }
            BOOST_TEST_CONTEXT(display << " seed " << seed) {
                BOOST_TEST(exact >= 3980);
                BOOST_TEST(near(pacer.currentTime().seconds(), time.seconds(), display.periods(1).seconds()));
                BOOST_TEST((pacer.pacing() == Pacing::VSync));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(vsync_smooths_deltas_that_alternate) {
    FramePacer pacer({.pacing = Pacing::VSync}, *this);
    for (int frame = 1; frame <= 600; ++frame) {
        time = Rate(60).periods(frame) - (frame % 2 == 1 ? 2ms : 0ms);
        BOOST_TEST_REQUIRE(nextDelta(pacer) == Duration(1.0 / 60));
    }
}

BOOST_AUTO_TEST_CASE(a_driver_that_does_not_block_is_reported_once_and_replaced) {
    for (const Duration work : {0.0, 0.0003, 0.0035}) {
        const Warnings warnings;
        FramePacer pacer({.pacing = Pacing::VSync}, *this);
        for (int i = 0; i < 200; ++i) {
            time += work;
            pacer.waitForNextFrame();
        }
        BOOST_TEST(warnings.isOneAbout("vsync"));
        BOOST_TEST((pacer.pacing() == Pacing::Rational));
        BOOST_TEST(nextDelta(pacer) == Duration(1.0 / 60));
    }
}

BOOST_AUTO_TEST_CASE(statistics_give_the_measured_rate_and_intervals) {
    FramePacer pacer({}, *this);
    for (int i = 0; i < 600; ++i) pacer.waitForNextFrame();
    BOOST_TEST(pacer.statistics().framesPerSecond == 60);
    BOOST_TEST(pacer.statistics().medianInterval == Duration(17ms));
    BOOST_TEST(pacer.statistics().p99Interval == Duration(17ms));
    pacer.resetStatistics();
    BOOST_TEST(pacer.statistics().frames == 0);
}

BOOST_AUTO_TEST_CASE(a_sleep_that_overruns_is_learned_and_the_spin_stays_short) {
    struct Late : TimeSource {
        Duration now() override { return time += 1us; }
        void sleepUntil(Duration deadline) override { woke = time = deadline + 500us; }
        Duration time;
        Duration woke;
    } late;
    detail::PreciseWait wait;
    for (int frame = 1; frame <= 40; ++frame) wait.until(Duration(16ms) * frame, late);
    BOOST_TEST(near(late.time.seconds(), 0.640, 2e-6));
    BOOST_TEST(late.time - late.woke < Duration(50us));
}

BOOST_AUTO_TEST_CASE(the_system_source_never_wakes_early) {
    for (const bool powerSaving : {false, true}) {
        SystemTimeSource source(powerSaving);
        source.sleepUntil(2ms);
        BOOST_TEST(source.now() >= Duration(2ms));
    }
}

BOOST_AUTO_TEST_CASE(bad_options_are_refused) {
    CHECK_REJECTS("maxSkippedDraws", FramePacer({.maxSkippedDraws = -1}));
    CHECK_REJECTS("stallThreshold", FramePacer({.stallThreshold = -1.0}));
    CHECK_REJECTS("rate", FramePacer().setRate(1'000'000'000));
}

BOOST_AUTO_TEST_SUITE_END()
