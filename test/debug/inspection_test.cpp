#include <string>

#include "support/stage.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(debug_inspection, Stage)

BOOST_AUTO_TEST_CASE(describe_lists_the_tree_and_what_is_due_soonest_first_with_its_source_line) {
    const auto hero = addBox(Color::red, {0, 0, 10, 10});
    hero->setName("hero");
    hero->schedule(5, [] {}, {.key = "heal"});
    const int line = __LINE__ - 1;
    hero->run(Action::moveBy({10, 0}, 2), "walk");
    view.advance(0.5);
    const std::string text = describe(world);
    for (const char* part : {"SpriteNode", "hero", "1.500", "4.500"}) BOOST_TEST(mentions(text, part));
    BOOST_TEST(mentions(text, "inspection_test.cpp:" + std::to_string(line)));
    BOOST_TEST(text.find("walk") < text.find("heal"));
}

BOOST_AUTO_TEST_CASE(the_inspector_pauses_steps_and_slows_the_views_time) {
    Inspector inspector(view);
    Duration now;
    const auto run = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            if (const auto time = inspector.frameTime(now += 0.1)) view.update(*time);
        }
    };
    run(3);
    BOOST_TEST(!inspector.handleEvent(InputEvent::keyDown(Key::F8)));
    BOOST_TEST(inspector.handleEvent(InputEvent::keyDown(Key::F12)));
    BOOST_TEST(inspector.handleEvent(InputEvent::keyUp(Key::F12)));
    inspector.handleEvent(InputEvent::keyDown(Key::F8));
    run(5);
    BOOST_TEST(world->elapsed() == Duration(0.2));
    inspector.handleEvent(InputEvent::keyDown(Key::F9));
    run(5);
    BOOST_TEST(world->elapsed() == Duration(0.2 + 1.0 / 60));
    inspector.setPaused(false);
    inspector.setSpeed(0.25);
    run(4);
    BOOST_TEST(world->elapsed() == Duration(0.3 + 1.0 / 60));
    CHECK_REJECTS("speed", inspector.setSpeed(0));
}

BOOST_AUTO_TEST_CASE(a_trace_names_each_kind_of_event_and_escapes_any_text) {
    const Folder folder;
    {
        const Trace trace(view, folder.root / "trace");
        const auto node = world->addChild<Node>();
        node->setName("a\"b\\\n\xff");
        node->schedule(0.05, [] {}, {.key = "tick"});
        node->run(Action::run([] {}), "once");
        node->start([]() -> Task { co_await waitFor(0.01); });
        view.advance(0.1);
    }
    const std::string text = contentsOf(folder.root / "trace");
    for (const char* part : {R"("a\"b\\\u000a)", R"("tick")", R"("once")", R"("task")", R"("frame")", R"("dur")"}) {
        BOOST_TEST(mentions(text, part));
    }
    BOOST_TEST(text.find('\xff') == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
