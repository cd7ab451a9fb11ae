#include "audio/device_timing.hpp"

#include <cmath>
#include <cstdint>
#include <set>
#include <utility>

#include "support/support.hpp"

using namespace support;

namespace {

/// A device that takes 640 frames at a time, and keeps three such chunks ahead; and a game at 60 frames a second.
struct Rig {
    void play(double seconds) {
        for (int i = 0; i < seconds * 60; ++i) {
            pass(1.0 / 60);
            const Duration before = std::exchange(viewTime, viewTime + 1.0 / 60);
            timing.willRun(now + random.uniform(0, 0.002), viewTime, 1.0 / 60);
            const std::int64_t frame = timing.frameFor(before);
            offsets.insert(frame - std::llround(before.seconds() * 48'000));
            lateCount += frame < rendered ? 1 : 0;
            latency = static_cast<double>(frame) / 48'000 - (now.seconds() * deviceSpeed - 1.0 / 60);
        }
    }

    void pass(Duration time) {
        const Duration end = now + time;
        for (; lookedAt + 0.01 <= end; lookedAt += 0.01) {
            while (static_cast<double>(rendered + 640) <= (lookedAt.seconds() + 0.01) * deviceSpeed * 48'000 + 1920)
                timing.didRender(lookedAt + 0.01, rendered += 640);
        }
        now = end;
    }

    detail::DeviceTiming timing;
    Random random{1};
    Duration now, lookedAt, viewTime;
    double deviceSpeed = 1;
    std::int64_t rendered = 0;
    std::set<std::int64_t> offsets;
    int lateCount = 0;
    double latency = 0;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(audio_device_timing, Rig)

BOOST_AUTO_TEST_CASE(a_steady_game_keeps_one_latency_and_is_never_late) {
    pass(0.5);
    play(60);
    BOOST_TEST(offsets.size() == 1U);
    BOOST_TEST(lateCount == 0);
    BOOST_TEST(near(latency, 0.06, 0.003));
}

BOOST_AUTO_TEST_CASE(a_stall_anchors_it_afresh_once) {
    pass(0.5);
    play(1);
    pass(2.0);
    play(5);
    BOOST_TEST(offsets.size() == 2U);
    BOOST_TEST(lateCount == 0);
}

BOOST_AUTO_TEST_CASE(a_device_whose_clock_drifts_is_followed_in_few_steps) {
    for (const double speed : {0.9999, 1.0001}) {
        Rig rig;
        rig.deviceSpeed = speed;
        rig.pass(0.5);
        rig.play(1200);
        BOOST_TEST(near(rig.latency, 0.075, 0.03));
        BOOST_TEST(rig.offsets.size() < 20U);
    }
}

BOOST_AUTO_TEST_SUITE_END()
