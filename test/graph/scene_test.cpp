
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "support/support.hpp"

using namespace support;

namespace {

struct Hooked : Scene {
    void updateWithTimeSinceLastUpdate(TimeInterval dt) override {
        write("update");
        lastDelta = dt;
    }
    void didEvaluateActions() override { write("actions"); }
    void didSimulatePhysics() override { write("physics"); }
    void didApplyConstraints() override { write("constraints"); }
    void didFinishUpdate() override { write("finish"); }
    void write(const std::string& what) { log += what + "@" + std::to_string(elapsed().seconds()).substr(0, 3) + " "; }

    std::string log;
    TimeInterval lastDelta = 0;
};

struct Updated : Node {
    Updated(Bed& logTo, std::string_view label, int priority) : bed(logTo) {
        setName(label);
        scheduleUpdate(priority);
    }
    void updateWithTimeSinceLastUpdate(TimeInterval dt) override {
        bed.write(name() + std::to_string(static_cast<int>(dt)));
    }
    Bed& bed;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(graph_scene, Bed)

BOOST_AUTO_TEST_CASE(a_frame_runs_its_parts_in_order_and_at_their_times) {
    Hooked game;
    game.scheduleOnce(0.2, [&] { game.write("timer"); });
    game.post([&] { game.write("posted"); });
    game.update(0.5);
    BOOST_TEST(game.log == "posted@0.0 update@0.0 timer@0.2 actions@0.5 physics@0.5 constraints@0.5 finish@0.5 ");
}

BOOST_AUTO_TEST_CASE(a_ten_minute_stall_advances_the_scene_by_a_sixtieth) {
    world.update(0.5F);
    world.update(600.5);
    BOOST_TEST(world.elapsed() == Duration(0.5) + 1.0 / 60);
    BOOST_TEST(world.currentTime() == 600.5);
    BOOST_TEST(world.deltaTime() == 1.0 / 60);
}

BOOST_AUTO_TEST_CASE(the_hook_gets_a_scaled_delta_and_a_paused_scene_calls_none) {
    Hooked game;
    game.setSpeed(0.5);
    game.update(1);
    BOOST_TEST(game.lastDelta == 0.5);
    BOOST_TEST(game.deltaTime() == 1);
    game.setPaused(true);
    game.log.clear();
    game.update(2);
    BOOST_TEST(game.log == "");
    BOOST_TEST(game.elapsed() == Duration(2.0));
}

BOOST_AUTO_TEST_CASE(nodes_are_updated_by_priority_while_they_are_running) {
    const auto late = world.addChild<Updated>(*this, "late", 5);
    const auto early = node->addChild<Updated>(*this, "early", -5);
    node->setSpeed(2);
    frame(1.0);
    node->setPaused(true);
    frame(1.0);
    late->unscheduleUpdate();
    node->setPaused(false);
    early->detach();
    frame(1.0);
    world.addChild(early);
    frame(1.0);
    BOOST_TEST(log == "early2@0 late1@0 late1@1 early1@3");
}

BOOST_AUTO_TEST_CASE(bad_readings_and_nested_updates_change_nothing) {
    CHECK_REJECTS("finite", world.update(notANumber));
    CHECK_REJECTS("finite", world.update(infinity));
    CHECK_REJECTS("duration", world.advance(-1.0));
    CHECK_REJECTS("callback", world.post(nullptr));
    world.post([&] { CHECK_THROWS(std::logic_error, "inside a frame", world.update(0.9)); });
    world.update(0.25);
    world.update(0.5);
    BOOST_TEST(world.elapsed() == Duration(0.5));
}

BOOST_AUTO_TEST_CASE(after_an_exception_what_was_due_comes_at_its_own_time) {
    world.schedule(0.25, [&] {
        write("tick");
        if (world.elapsed() == Duration(0.5)) throw std::runtime_error("oops");
    });
    CHECK_THROWS(std::runtime_error, "oops", world.update(0.9));
    BOOST_TEST(world.elapsed() == Duration(0.5));
    world.update(1.0);
    BOOST_TEST(log == "tick@0.25 tick@0.5 tick@0.75 tick@1");
}

BOOST_AUTO_TEST_CASE(a_posted_callback_that_throws_loses_no_other) {
    world.post([] { throw std::runtime_error("oops"); });
    world.post(note("second"));
    CHECK_THROWS(std::runtime_error, "oops", frame(1.0));
    frame(1.0);
    BOOST_TEST(log == "second@0");
    BOOST_TEST(world.elapsed() == Duration(2.0));
}

BOOST_AUTO_TEST_CASE(a_timer_that_fires_too_often_is_put_off_with_one_warning) {
    const Warnings warnings;
    const Timer timer = node->schedule(Duration::fromTicks(1), [] {});
    world.scheduleOnce(0.5, note("other"));
    frame(1.0);
    BOOST_TEST(timer.fireCount() == 100'000);
    frame(1.0);
    BOOST_TEST(timer.fireCount() == 200'000);
    BOOST_TEST(log == "other@0.5");
    BOOST_TEST(warnings.isOneAbout("runaway"));
}

BOOST_AUTO_TEST_CASE(work_that_breeds_while_no_time_passes_cannot_hang_a_frame) {
    for (const int litter : {1, 2}) {
        const Warnings warnings;
        Scene bred;
        const std::function<void()> breed = [&] {
            for (int i = 0; i < litter; ++i) bred.scheduleOnce(0, std::cref(breed));
        };
        breed();
        bred.advance(1.0, 1);
        BOOST_TEST(warnings.isOneAbout("runaway"));
    }
    const Warnings warnings;
    node->start([]() -> Task {
        while (true) co_await waitFor(0);
    });
    node->run(Action::repeat(Action(), 1'000'000'000'000));
    frame(1.0);
    BOOST_TEST(warnings.isOneAbout("runaway"));
}

BOOST_AUTO_TEST_CASE(a_wide_burst_is_not_a_runaway) {
    int done = 0;
    world.scheduleOnce(0.5, [&] {
        for (int i = 0; i < 150'000; ++i) world.scheduleOnce(0, [&] { world.scheduleOnce(0, [&] { ++done; }); });
    });
    frame(1.0);
    BOOST_TEST(done == 150'000);
}

BOOST_AUTO_TEST_CASE(a_scene_may_drop_its_last_owner_in_a_callback) {
    auto brief = std::make_shared<Scene>();
    const std::weak_ptr watch = brief;
    const Timer timer = brief->schedule(0.25, [&] { brief.reset(); });
    brief->update(1.0);
    BOOST_TEST(timer.fireCount() == 4);
    BOOST_TEST(watch.expired());
}

BOOST_AUTO_TEST_CASE(a_scene_can_stop_and_restart_its_own_update) {
    struct Counting : Scene {
        void updateWithTimeSinceLastUpdate(TimeInterval /*dt*/) override { ++calls; }
        int calls = 0;
    } game;
    game.unscheduleAll();
    game.advance(1, 2);
    game.unscheduleUpdate();
    game.advance(1, 20);
    game.scheduleUpdate();
    game.advance(1, 5);
    BOOST_TEST(game.calls == 7);
}

BOOST_AUTO_TEST_SUITE_END()
