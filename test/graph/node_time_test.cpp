#include <memory>
#include <utility>

#include "support/support.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(graph_node_time, Bed)

BOOST_AUTO_TEST_CASE(work_waits_until_its_node_is_in_a_scene_and_is_ordered_by_that_arrival) {
    const auto late = std::make_shared<Node>();
    late->scheduleOnce(1.0, note("made first"));
    frame(5.0);
    node->scheduleOnce(1.0, note("arrived first"));
    world.addChild(late);
    frame(5.0);
    BOOST_TEST(log == "arrived first@6 made first@6");
}

BOOST_AUTO_TEST_CASE(removal_frees_a_node_that_its_own_callback_holds) {
    std::weak_ptr<Node> watch;
    {
        const auto child = node->addChild<Node>();
        watch = child;
        child->schedule(1.0, [child] { child->setX(1); });
        child->run(Action::repeatForever(Action::run([child] { child->setY(1); })));
    }
    world.scheduleOnce(1.5, [&] {
        node->removeFromParent();
        node.reset();
    });
    world.scheduleOnce(1.5, [&] { write(watch.expired() ? "freed" : "leaked"); });
    frame(2.0);
    BOOST_TEST(log == "freed@1.5");
}

BOOST_AUTO_TEST_CASE(removal_between_frames_cancels_when_the_next_begins) {
    const Timer timer = node->schedule(1.0, note("old"));
    node->removeFromParent();
    node->scheduleOnce(1.0, note("new"));
    BOOST_TEST(timer.isActive());
    frame(2.0);
    world.addChild(node);
    frame(2.0);
    BOOST_TEST(log == "new@3");
}

BOOST_AUTO_TEST_CASE(a_node_put_back_in_the_same_event_keeps_its_work) {
    node->scheduleOnce(2.0, note("kept"));
    world.scheduleOnce(1.0, [&] {
        node->removeFromParent();
        world.addChild(node);
    });
    frame(3.0);
    BOOST_TEST(log == "kept@2");
}

BOOST_AUTO_TEST_CASE(a_detached_node_holds_its_work_and_cleanup_ends_it) {
    const auto child = node->addChild<Node>();
    child->run(Action::moveBy({100, 0}, 1.0), note("done"));
    frame(0.25);
    node->detach();
    frame(5.0);
    BOOST_TEST(child->position().x == 25);
    world.addChild(node);
    frame(0.25);
    world.cleanup();
    frame(5.0);
    BOOST_TEST(child->position().x == 50);
    BOOST_TEST(log == "");
}

BOOST_AUTO_TEST_CASE(moving_to_another_parent_keeps_the_place_and_takes_the_new_speed) {
    const auto fast = world.addChild<Node>();
    fast->setPosition({10, 0});
    fast->setScale(2);
    fast->setSpeed(4);
    node->setPosition({30, 40});
    node->scheduleOnce(2.0, note("call"));
    frame(1.0);
    node->moveToParent(fast);
    frame(1.0);
    BOOST_TEST(node->position() == Vec2(10, 20));
    BOOST_TEST(log == "call@1.25");
}

BOOST_AUTO_TEST_CASE(a_paused_parent_holds_a_childs_move) {
    const auto child = node->addChild<Node>();
    child->run(Action::moveBy({100, 0}, 1.0), note("done"));
    world.scheduleOnce(0.5, [&] { node->setPaused(true); });
    world.scheduleOnce(2.5, [&] { node->setPaused(false); });
    frame(2.0);
    BOOST_TEST(child->position().x == 50);
    frame(2.0);
    BOOST_TEST(log == "done@3");
}

BOOST_AUTO_TEST_CASE(resuming_a_parent_does_not_resume_a_paused_child) {
    const Timer timer = node->schedule(1.0, [] {});
    frame(1.0);
    node->setPaused(true);
    world.setPaused(true);
    world.setPaused(false);
    world.advance(50.0, 2);
    BOOST_TEST(timer.fireCount() == 1);
}

BOOST_AUTO_TEST_CASE(speeds_multiply_and_an_unscaled_node_keeps_real_time) {
    world.setSpeed(0.25);
    node->setSpeed(2);
    node->schedule(1.0, note("shot"));
    const auto real = node->addChild<Node>();
    real->setUnscaled(true);
    real->scheduleOnce(3.0, note("power-up"));
    frame(4.0);
    BOOST_TEST(log == "shot@2 power-up@3 shot@4");
}

BOOST_AUTO_TEST_CASE(a_menu_fades_in_while_the_scene_is_paused) {
    node->run(Action::moveBy({100, 0}, 1.0));
    world.setPaused(true);
    const auto menu = world.addChild<Node>();
    menu->setUnscaled(true);
    const auto label = menu->addChild<Node>();
    label->setAlpha(0);
    label->run(Action::fadeIn(0.3));
    world.advance(0.3);
    BOOST_TEST(label->alpha() == 1);
    BOOST_TEST(node->position().x == 0);
}

BOOST_AUTO_TEST_CASE(speed_zero_holds_instant_steps) {
    node->setSpeed(0);
    node->run(say("step"));
    node->scheduleOnce(0, note("timer"));
    frame(1.0);
    node->setSpeed(1);
    frame(1.0);
    BOOST_TEST(log == "step@1 timer@1");
}

BOOST_AUTO_TEST_CASE(work_ends_quietly_with_its_node_and_a_waiting_task_goes_on) {
    const ActionRun pulse = node->run(Action::repeatForever(Action::scaleBy(1.1, 0.25)));
    const ActionRun delayed = node->run(Action::sequence(Action::wait(2.0), Action::fadeOut(1.0)), note("never"));
    world.start([&]() -> Task {
        write(co_await delayed ? "finished" : "cancelled");
        co_await world.run(Action::wait(1.0));
        write("next");
    });
    world.scheduleOnce(1.0, [&] { std::exchange(node, nullptr)->removeFromParent(); });
    frame(5.0);
    BOOST_TEST(!pulse.isActive());
    BOOST_TEST(log == "cancelled@1 next@2");
}

BOOST_AUTO_TEST_CASE(a_cancellation_that_cancels_again_is_noticed_once) {
    Ptr<void> notice(nullptr, [&](void*) {
        write("killed");
        node->removeAllActions();
    });
    node->run(Action::fadeOut(1000.0), [held = std::move(notice)] {});
    world.scheduleOnce(5.0, [&] { node->removeAllActions(); });
    frame(9.0);
    BOOST_TEST(log == "killed@5");
}

BOOST_AUTO_TEST_SUITE_END()
