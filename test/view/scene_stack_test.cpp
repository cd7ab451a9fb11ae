#include <memory>
#include <stdexcept>
#include <string>

#include "support/stage.hpp"

using namespace support;

namespace {

struct Scenes {
    Scenes() {
        view.presentScene(a);
        log.clear();
    }

    std::string log;
    Ptr<Spy> a = std::make_shared<Spy>("a", log);
    Ptr<Spy> b = std::make_shared<Spy>("b", log);
    Ptr<Spy> c = std::make_shared<Spy>("c", log);
    View view{{200, 100}};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(view_scene_stack, Scenes)

BOOST_AUTO_TEST_CASE(presenting_releases_and_cleans_up_the_old_scene) {
    const Timer timer = a->schedule(1, [] {});
    view.presentScene(b);
    BOOST_TEST(log == "a.out b.load b.in b.ready");
    BOOST_TEST((!timer.isActive() && !a->view() && b->view() == &view));
}

BOOST_AUTO_TEST_CASE(a_change_inside_a_frame_stops_time_there_and_the_last_request_wins) {
    a->scheduleOnce(0.31, [&] {
        view.presentScene(b);
        view.presentScene(c);
        a->write("returns");
    });
    a->scheduleOnce(0.32, [&] { a->write("late"); });
    view.advance(1, 2);
    BOOST_TEST(log == "a.returns a.out c.load c.in c.ready");
    BOOST_TEST(a->elapsed() == Duration(0.31));
}

BOOST_AUTO_TEST_CASE(a_transition_of_500_ms_gives_one_notice_at_its_end) {
    view.presentScene(b, Transition::fade(0.5));
    b->addChild<Node>();
    view.advance(0.499);
    BOOST_TEST(log == "b.load b.in");
    view.advance(0.001);
    BOOST_TEST(log == "b.load b.in a.out b.ready");
    BOOST_TEST((a->elapsed() == Duration() && b->elapsed() == Duration() && !view.isTransitioning()));
}

BOOST_AUTO_TEST_CASE(a_transition_may_let_either_scene_run) {
    Transition transition = Transition::crossFade(0.5);
    transition.setPausesIncomingScene(false);
    transition.setPausesOutgoingScene(false);
    view.presentScene(b, transition);
    view.advance(1, 7);
    BOOST_TEST(a->elapsed() == Duration(0.5));
    BOOST_TEST(b->elapsed() == Duration(1));
}

BOOST_AUTO_TEST_CASE(a_second_push_during_a_transition_ends_the_first) {
    view.pushScene(b, Transition::fade(0.3));
    view.advance(0.05);
    view.pushScene(c, Transition::fade(0.3));
    view.advance(1);
    BOOST_TEST(log == "b.load b.in a.out b.ready c.load c.in b.out c.ready");
    BOOST_TEST(view.sceneCount() == 3U);
}

BOOST_AUTO_TEST_CASE(popping_to_level_two_exits_once_and_then_cleans_up) {
    view.pushScene(b);
    view.pushScene(c);
    const Timer released = c->schedule(1, [] {});
    const Timer covered = b->schedule(1, [] {});
    log.clear();
    view.popToSceneCount(2);
    BOOST_TEST(log == "c.out b.in b.ready");
    BOOST_TEST((!released.isActive() && covered.isActive()));
}

BOOST_AUTO_TEST_CASE(a_covered_scene_resumes_where_it_was_and_popping_the_last_quits) {
    view.update(100);
    view.update(100.25);
    view.pushScene(b);
    view.update(100.75);
    view.popScene();
    view.update(101);
    BOOST_TEST(a->elapsed() == Duration(0.5));
    view.popScene();
    BOOST_TEST(view.hasQuit());
}

BOOST_AUTO_TEST_CASE(regaining_focus_does_not_undo_the_games_own_pause) {
    const Timer timer = a->schedule(1, [] {});
    view.advance(0.5);
    a->setPaused(true);
    view.send(FocusEvent{false});
    view.advance(1);
    view.send(FocusEvent{true});
    view.advance(5);
    BOOST_TEST(a->elapsed() == Duration(5.5));
    a->setPaused(false);
    view.advance(0.499);
    BOOST_TEST(timer.fireCount() == 0);
    view.advance(0.001);
    BOOST_TEST(timer.fireCount() == 1);
}

BOOST_AUTO_TEST_CASE(a_stall_of_ten_minutes_counts_as_one_frame) {
    view.update(5);
    view.update(605);
    BOOST_TEST(a->elapsed() == Duration(1.0 / 60));
}

BOOST_AUTO_TEST_CASE(a_scene_follows_the_views_size_only_when_it_resizes_to_fill) {
    view.send(ResizeEvent{{400, 400}});
    BOOST_TEST(a->size() == Size(200, 100));
    BOOST_TEST(near(a->convertPointFromView({100, 100}), {50, 75}));
    a->setScaleMode(ScaleMode::ResizeFill);
    view.send(ResizeEvent{{0, 0}});
    view.advance(0.1);
    BOOST_TEST(a->size() == Size(400, 400));
}

BOOST_AUTO_TEST_CASE(bad_changes_are_refused) {
    CHECK_REJECTS("size", View({0, 10}));
    CHECK_REJECTS("null", view.presentScene(nullptr));
    CHECK_REJECTS("view", View({1, 1}).presentScene(a));
    view.pushScene(b);
    CHECK_REJECTS("stack", view.pushScene(a));
    CHECK_REJECTS("count", view.popToSceneCount(3));
    CHECK_REJECTS("duration", Transition::fade(-1));
    b->scheduleOnce(0, [&] { view.update(1); });
    CHECK_THROWS(std::logic_error, "frame", view.advance(1));
}

BOOST_AUTO_TEST_SUITE_END()
