#include <algorithm>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/support.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(schedule_timer, Bed)

BOOST_AUTO_TEST_CASE(an_hour_has_exact_counts_at_every_frame_rate) {
    for (const int rate : {30, 60, 144, 165}) {
        Scene hour;
        const Timer second = hour.schedule(1.0, [] {});
        const Timer tenth = hour.schedule(0.1, [] {});
        const Timer third = hour.schedule(1.0 / 3, [] {});
        for (int frame = 1; frame <= 3600 * rate; ++frame) hour.update(static_cast<double>(frame) / rate);
        BOOST_TEST(second.fireCount() == 3600);
        BOOST_TEST(tenth.fireCount() == 36'000);
        BOOST_TEST(third.fireCount() == 10'800);
    }
}

BOOST_AUTO_TEST_CASE(a_24_hour_wait_ends_on_its_tick) {
    world.scheduleOnce(86'400.0, note("timer"));
    node->run(Action::wait(86'400.0), note("wait"));
    world.advance(Duration(86'400.0) - Duration::fromTicks(1), 1);
    BOOST_TEST(log == "");
    frame(Duration::fromTicks(1));
    BOOST_TEST(log == "timer@86400 wait@86400");
}

BOOST_AUTO_TEST_CASE(calls_go_by_time_then_priority_then_arrival) {
    node->schedule(0.5, note("half"));
    world.schedule(1.0, note("late"), {.priority = 1});
    world.schedule(1.0, note("plain"));
    node->schedule(1.0, note("early"), {.priority = -1});
    frame(1.2);
    BOOST_TEST(log == "half@0.5 early@1 half@1 plain@1 late@1");
}

BOOST_AUTO_TEST_CASE(delay_and_count_shape_the_calls_and_the_argument_is_the_time_since_the_last) {
    std::vector<double> gaps;
    const Timer timer = node->schedule(1.0, [&](TimeInterval dt) { gaps.push_back(dt); }, {.delay = 0.25, .count = 3});
    world.advance(10.0);
    BOOST_TEST(gaps == (std::vector{0.25, 1.0, 1.0}));
    BOOST_TEST(!timer.isActive());
    BOOST_TEST(timer.fireCount() == 3);
}

BOOST_AUTO_TEST_CASE(a_key_replaces_its_timer_callback_and_all) {
    const Timer old = node->schedule(1.0, note("old"), {.key = "k"});
    node->run(Action::wait(9.0), "k");
    frame(0.5);
    node->schedule(1.0, note("new"), {.key = "k"});
    frame(1.0);
    BOOST_TEST(log == "new@1.5");
    BOOST_TEST(!old.isActive());
    BOOST_TEST(node->isScheduled("k"));
    node->unschedule("k");
    BOOST_TEST(!node->isScheduled("k"));
    BOOST_TEST(node->action("k").isActive());
}

BOOST_AUTO_TEST_CASE(catch_up_policies_differ_in_a_long_frame) {
    node->schedule(1.0, note("all"));
    node->schedule(1.0, note("skip"), {.catchUp = CatchUp::Skip});
    node->schedule(1.0, note("restart"), {.catchUp = CatchUp::Restart});
    frame(2.5);
    frame(1.25);
    BOOST_TEST(log == "all@1 skip@1 restart@1 all@2 all@3 skip@3 restart@3.5");
}

BOOST_AUTO_TEST_CASE(ranged_intervals_fill_their_range_from_a_stream_of_their_own) {
    world.random().seed(3);
    std::vector<double> gaps;
    node->schedule(1.0, [&](TimeInterval dt) { gaps.push_back(dt); }, {.range = 0.5});
    world.advance(500.0, 1);
    BOOST_TEST(near(std::ranges::min(gaps), 0.755, 0.005));
    BOOST_TEST(near(std::ranges::max(gaps), 1.245, 0.005));
    BOOST_TEST(world.random()() == Random(3)());
}

BOOST_AUTO_TEST_CASE(interval_zero_is_once_a_frame_at_its_end) {
    node->schedule(0, note("each"));
    frame(0.25);
    frame(0.5);
    BOOST_TEST(log == "each@0.25 each@0.75");
}

BOOST_AUTO_TEST_CASE(once_with_no_delay_fires_at_this_instant_after_the_event) {
    node->setSpeed(0.3);
    world.scheduleOnce(0.5, [&] {
        node->scheduleOnce(0, [&] { write(world.elapsed() == Duration(0.5) ? "inner" : "late"); });
        write("outer");
    });
    world.advance(2.0, 1);
    BOOST_TEST(log == "outer@0.5 inner@0.5");
}

BOOST_AUTO_TEST_CASE(a_timer_cancelled_during_catch_up_is_not_called_again) {
    Timer timer;
    timer = node->schedule(0.1, [&] {
        timer.cancel();
        write("call");
    });
    frame(0.25);
    BOOST_TEST(log == "call@0.1");
}

BOOST_AUTO_TEST_CASE(a_one_shot_can_cancel_and_schedule_its_own_key) {
    int calls = 0;
    std::function<void()> again = [&] {
        ++calls;
        node->unschedule("f");
        node->scheduleOnce(0.1, again, {.key = "f"});
    };
    node->scheduleOnce(0.1, again, {.key = "f"});
    world.advance(1.0, 100);
    BOOST_TEST(calls == 10);
}

BOOST_AUTO_TEST_CASE(a_paused_timer_keeps_its_remaining_time) {
    const Timer timer = node->schedule(1.0, note("call"));
    frame(0.25);
    timer.pause();
    frame(5.0);
    BOOST_TEST(timer.remaining() == Duration(0.75));
    timer.resume();
    frame(2.0);
    BOOST_TEST(log == "call@6 call@7");
}

BOOST_AUTO_TEST_CASE(a_new_interval_applies_after_the_pending_call) {
    const Timer outside = node->schedule(1.0, note("a"), {.count = 3});
    outside.setInterval(0.25);
    Timer inside;
    inside = node->schedule(2.0, [&] {
        write("b");
        inside.setInterval(0.5);
    });
    frame(3.0);
    BOOST_TEST(log == "a@1 a@1.25 a@1.5 b@2 b@2.5 b@3");
}

BOOST_AUTO_TEST_CASE(a_live_timer_set_to_zero_becomes_once_a_frame) {
    const Timer timer = node->schedule(0.5, note("call"));
    timer.setInterval(0);
    world.advance(1.0, 4);
    BOOST_TEST(log == "call@0.5 call@0.75 call@1");
    BOOST_TEST(timer.remaining() == Duration());
}

BOOST_AUTO_TEST_CASE(a_scoped_timer_cancels_and_a_plain_handle_outlives_everything) {
    Timer survivor;
    {
        Scene brief;
        survivor = brief.schedule(1.0, [] {});
        ScopedTimer scoped = node->schedule(1.0, note("replaced"));
        scoped = node->schedule(1.0, note("scoped"));
        ScopedTimer(node->schedule(1.0, note("released"))).release();
    }
    survivor.pause();
    survivor.setInterval(2.0);
    survivor.cancel();
    frame(1.0);
    BOOST_TEST(!survivor.isActive());
    BOOST_TEST(log == "released@1");
}

BOOST_AUTO_TEST_CASE(a_callback_may_be_move_only_and_dies_with_its_timer) {
    auto held = std::make_shared<int>();
    const std::weak_ptr watch = held;
    const Timer timer = node->schedule(1.0, [owned = std::make_unique<Ptr<int>>(std::move(held))] { ++**owned; });
    frame(2.0);
    BOOST_TEST(*watch.lock() == 2);
    node->unscheduleAll();
    BOOST_TEST(watch.expired());
}

BOOST_AUTO_TEST_CASE(a_callback_may_be_a_member_function) {
    struct Counter : Node {
        Counter() {
            schedule(1.0, &Counter::tick);
            scheduleOnce(0.5, &Counter::add);
        }
        void tick() { total += 10; }
        void add(TimeInterval dt) { total += dt; }
        double total = 0;
    };
    const auto counter = world.addChild<Counter>();
    frame(2.0);
    BOOST_TEST(counter->total == 20.5);
    CHECK_REJECTS("member", node->schedule(1.0, &Counter::tick));
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_named_and_replace_nothing) {
    const Timer kept = node->schedule(1.0, [] {}, {.key = "k"});
    CHECK_REJECTS("interval", node->schedule(-1.0, [] {}, {.key = "k"}));
    CHECK_REJECTS("callback", node->schedule(1.0, std::function<void()>(), {.key = "k"}));
    CHECK_REJECTS("count", node->schedule(1.0, [] {}, {.key = "k", .count = 0}));
    CHECK_REJECTS("delay", node->schedule(1.0, [] {}, {.delay = -1.0}));
    CHECK_REJECTS("range", node->schedule(1.0, [] {}, {.range = -1.0}));
    CHECK_REJECTS("delay", node->scheduleOnce(-1.0, [] {}));
    CHECK_REJECTS("interval", kept.setInterval(-1.0));
    BOOST_TEST(kept.isActive());
    BOOST_TEST(
        !(std::is_convertible_v<Action (*)(), TimerCallback> || std::is_convertible_v<Task (*)(), TimerCallback>));
}

BOOST_AUTO_TEST_CASE(counts_follow_total_time_whatever_the_frames) {
    for (const int rate : {3, 5, 50, 60, 1000}) {
        Scene timed;
        double deltas = 0;
        const Timer eighth = timed.schedule(0.125, [] {});
        const Timer hundredth = timed.schedule(0.01, [] {});
        timed.schedule(1.0 / 60, [&](TimeInterval dt) { deltas += dt; });
        timed.advance(60.0, rate);
        BOOST_TEST(eighth.fireCount() == 480);
        BOOST_TEST(hundredth.fireCount() == 6000);
        BOOST_TEST(near(deltas, 60));
    }
}

BOOST_AUTO_TEST_CASE(a_timer_made_by_a_timer_counts_from_its_makers_time) {
    node->scheduleOnce(1.0, [&] { node->scheduleOnce(1.0, note("b")); });
    world.update(1);
    BOOST_TEST(log == "");
    world.update(2);
    BOOST_TEST(log == "b@2");
}

BOOST_AUTO_TEST_SUITE_END()
