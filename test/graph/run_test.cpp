#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "support/support.hpp"

using namespace support;
using A = Action;

BOOST_FIXTURE_TEST_SUITE(graph_run, Bed)

BOOST_AUTO_TEST_CASE(run_executes_nothing_itself) {
    node->run(A::sequence(say("first"), A::moveTo({5, 5}, 0)));
    BOOST_TEST(node->hasActions());
    BOOST_TEST(log == "");
    frame(1.0);
    BOOST_TEST(log == "first@0");
    BOOST_TEST(node->position() == Vec2(5, 5));
    BOOST_TEST(!node->hasActions());
}

BOOST_AUTO_TEST_CASE(an_event_reads_a_moving_node_at_its_own_time) {
    double seen = 0;
    node->run(A::moveBy({100, 0}, 1.0));
    world.scheduleOnce(0.25, [&] { seen = node->position().x; });
    frame(5.0);
    BOOST_TEST(seen == 25);
}

BOOST_AUTO_TEST_CASE(each_run_of_one_action_has_its_own_progress) {
    const Action move = A::moveBy({100, 0}, 1.0);
    const auto other = world.addChild<Node>();
    node->run(move);
    frame(0.5);
    other->run(move);
    frame(0.25);
    BOOST_TEST(node->position().x == 75);
    BOOST_TEST(other->position().x == 25);
}

BOOST_AUTO_TEST_CASE(a_key_replaces_its_run_where_it_stands_with_no_completion) {
    node->run(A::moveBy({100, 0}, 1.0), "k", note("old"));
    frame(0.5);
    node->run(A::moveBy({0, 10}, 1.0), "k", [&](Node& moved) { write(moved.action("k") ? "held" : "free"); });
    frame(2.0);
    BOOST_TEST(node->position() == Vec2(50, 10));
    BOOST_TEST(log == "free@1.5");
}

BOOST_AUTO_TEST_CASE(the_latest_to_step_wins_axis_by_axis_and_the_loser_keeps_its_timing) {
    node->run(A::moveTo({400, 400}, 4.0), note("loser"));
    frame(1.0);
    node->run(A::moveToX(0.1, 1.0));
    frame(0.5);
    BOOST_TEST(near(node->position(), {50.05, 150}));
    frame(5.0);
    BOOST_TEST(node->position() == Vec2(0.1, 400));
    BOOST_TEST(log == "loser@4");
}

BOOST_AUTO_TEST_CASE(a_to_step_overrides_a_setter_as_soon_as_time_moves_on) {
    const ActionRun run = node->run(A::moveTo({100, 0}, 1.0));
    frame(0.25);
    node->setX(-7);
    BOOST_TEST(node->position().x == -7);
    frame(0.25);
    BOOST_TEST(node->position().x == 50);
    node->setX(-8);
    run.cancel();
    frame(1.0);
    BOOST_TEST(node->position().x == -8);
}

BOOST_AUTO_TEST_CASE(by_steps_add_up_with_each_other_with_a_to_step_and_with_setters) {
    node->run(A::moveBy({100, 0}, 1.0));
    node->run(A::moveBy({20, 0}, 2.0));
    frame(0.5);
    BOOST_TEST(node->position().x == 55);
    node->setX(0.1);
    BOOST_TEST(node->position().x == 0.1);
    frame(0.5);
    BOOST_TEST(near(node->position().x, 55.1));
    node->run(A::moveToX(1000, 2.0));
    frame(5.0);
    BOOST_TEST(node->position().x == 1010);
}

BOOST_AUTO_TEST_CASE(scale_by_multiplies_on_top_of_everything) {
    node->run(A::scaleTo(3, 2.0));
    node->run(A::scaleBy(2, 1.0));
    node->run(A::scaleBy(5, 1, 4.0));
    frame(1.0);
    BOOST_TEST(node->xScale() == 2 * 2 * 2);
    frame(9.0);
    BOOST_TEST(node->xScale() == 30);
    BOOST_TEST(node->yScale() == 6);
}

BOOST_AUTO_TEST_CASE(finishing_now_runs_the_rest_and_completes_once) {
    const ActionRun run = node->run(
        A::sequence(A::moveBy({10, 0}, 1.0), say("a"), A::repeat(A::moveBy({1, 0}, 1.0), 3), say("b")), note("done"));
    frame(0.5);
    run.finishNow();
    run.finishNow();
    BOOST_TEST(node->position().x == 13);
    frame(9.0);
    BOOST_TEST(log == "a@0.5 b@0.5 done@0.5");
}

BOOST_AUTO_TEST_CASE(finishing_an_endless_run_ends_its_lap_even_from_inside) {
    const auto finish = [&] {
        if (world.elapsed() > Duration(1.0)) node->action("k").finishNow();
    };
    node->run(A::repeatForever(A::sequence(A::run(finish), A::wait(1.0), say("lap"))), "k", note("done"));
    frame(9.0);
    BOOST_TEST(log == "lap@1 lap@2 lap@2 done@2");
}

BOOST_AUTO_TEST_CASE(steps_after_removal_do_not_run_but_a_last_removal_completes) {
    node->run(A::sequence(A::wait(1.0), A::removeFromParent(), say("never")), note("never"));
    world.addChild<Node>()->run(A::sequence(A::wait(2.0), A::removeFromParent()), note("done"));
    world.addChild<Node>()->run(A::group(A::sequence(A::wait(3.0), A::removeFromParent()), A::fadeOut(3.0)),
                                note("tied"));
    world.addChild<Node>()->run(A::sequence(A::removeFromParent(), say("never"))).finishNow();
    frame(9.0);
    BOOST_TEST(log == "done@2 tied@3");
    BOOST_TEST(world.childCount() == 0U);
}

BOOST_AUTO_TEST_CASE(a_step_that_throws_counts_as_done_and_the_rest_follows) {
    const Action fail = A::run([] { throw std::runtime_error("oops"); });
    node->run(A::sequence(A::wait(1.0), fail, say("after"), fail), note("done"));
    CHECK_THROWS(std::runtime_error, "oops", frame(2.0));
    CHECK_THROWS(std::runtime_error, "oops", frame(2.0));
    frame(2.0);
    BOOST_TEST(log == "after@1 done@1");
}

BOOST_AUTO_TEST_CASE(an_eased_sequence_fires_each_boundary_once_at_the_first_crossing) {
    node->run(A::sequence(A::wait(1.0), say("quarter"), A::wait(3.0), say("end")).withTiming(easing::quadIn));
    frame(9.0);
    BOOST_TEST(log == "quarter@2 end@4");

    // The curve passes 0.8 at 4/11 of the square root of it, and later falls back below.
    std::vector<double> times;
    const Action mark = A::run([&] { times.push_back(world.elapsed().seconds() - 9); });
    node->run(A::sequence(A::wait(0.8), mark, A::wait(0.2), mark).withTiming(easing::bounceOut));
    world.advance(2.0, 1000);
    BOOST_TEST_REQUIRE(times.size() == 2U);
    BOOST_TEST(near(times[0], std::sqrt(0.8) * 4 / 11, 1e-8));
    BOOST_TEST(times[1] == 1);
}

BOOST_AUTO_TEST_CASE(an_eased_group_overshoots_and_lands) {
    node->run(A::group(A::moveToX(100, 1.0), A::scaleTo(2, 1.0)).withTiming(easing::backOut));
    frame(0.6);
    BOOST_TEST(near(node->position().x, 109.935168, 1e-5));
    frame(0.4);
    BOOST_TEST(node->position().x == 100);
    BOOST_TEST(node->xScale() == 2);
}

BOOST_AUTO_TEST_CASE(a_ranged_wait_under_a_curve_keeps_the_motion_whole) {
    node->run(A::sequence(A::wait(1.0, 1.0), A::moveToX(100, 1.0)).withTiming(easing::sineInOut));
    double longestStride = 0;
    for (double x = 0; node->hasActions(); x = node->position().x) {
        frame(0.001);
        longestStride = std::max(longestStride, node->position().x - x);
    }
    BOOST_TEST(near(longestStride, 0.15, 0.01));
}

BOOST_AUTO_TEST_CASE(an_actions_speed_divides_its_time_but_not_its_duration) {
    const Action quick = A::moveBy({100, 0}, 2.0).withSpeed(4);
    BOOST_TEST(quick.duration() == Duration(2.0));
    BOOST_TEST(A::sequence(quick, quick).duration() == Duration(1.0));
    node->run(A::repeatForever(A::sequence(quick, say("lap"))).withSpeed(0.5));
    node->run(say("frozen").withSpeed(0));
    frame(2.5);
    BOOST_TEST(log == "lap@1 lap@2");
    BOOST_TEST(node->position().x == 250);
}

BOOST_AUTO_TEST_CASE(bad_actions_are_refused) {
    CHECK_REJECTS("endless", A::repeatForever(A::wait(1.0)).withTiming(easing::sineIn));
    CHECK_REJECTS("speed action", A::sequence(A::speedTo(1, 1.0)).withTiming(easing::sineIn));
    CHECK_REJECTS("curve", A().withTiming(nullptr));
    CHECK_REJECTS("speed", A().withSpeed(-1));
    CHECK_REJECTS("duration", A::moveBy({1, 1}, -1.0));
    CHECK_REJECTS("delta", A::moveBy({notANumber, 1}, 1.0));
    CHECK_REJECTS("count", A::repeat(A(), -1));
    CHECK_REJECTS("callback", A::run(nullptr));
    CHECK_REJECTS("completion", node->run(A(), Completion()));
    CHECK_REJECTS("scale by 0", A::scaleBy(0, 1.0).reversed());
}

BOOST_AUTO_TEST_CASE(actions_nest_1024_deep_and_no_more) {
    Action deep = say("core");
    for (int i = 0; i < 1024; ++i) deep = i % 2 == 0 ? A::sequence(deep) : A::group(deep);
    CHECK_THROWS(std::length_error, "1024", A::repeat(deep, 2));
    node->run(deep.reversed());
    frame(1.0);
    BOOST_TEST(log == "core@0");
}

BOOST_AUTO_TEST_SUITE_END()
