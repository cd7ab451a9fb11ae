#include <stdexcept>
#include <string>

#include "support/support.hpp"

using namespace support;

namespace {

struct Keeper : Scene {
    void count() { log += "count "; }
    void note(Node& node) { log += node.name() + ' '; }
    Task story() {
        co_await waitFor(1.0);
        log += "story ";
    }

    std::string log;
};

struct Unclonable : Node {};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(graph_porting, Bed)

BOOST_AUTO_TEST_CASE(a_member_function_is_called_on_the_node_or_on_the_ancestor_of_its_class) {
    Keeper game;
    const auto bat = game.addChild<Node>();
    bat->setName("bat");
    bat->run(Action::sequence(Action::run(&Keeper::count), Action::wait(0.5)), &Keeper::note);
    game.start(&Keeper::story);
    game.advance(2.0);
    BOOST_TEST(game.log == "count bat story ");
    node->run(Action::run(&Keeper::count));
    CHECK_THROWS(std::logic_error, "member of Keeper", world.advance(1.0));
    CHECK_REJECTS("start: callback", node->start(&Keeper::story));
}

BOOST_AUTO_TEST_CASE(an_enumeration_can_stop_and_a_child_can_change_its_place) {
    for (const char* name : {"a", "b", "c"}) node->addChild<Node>()->setName(name);
    node->moveChild(node->childNode("c"), 0);
    node->moveChild(node->childNode("a"), 2);
    node->enumerateChildNodesUntil("*", [&](Node& each) { return (log += each.name()).ends_with('b'); });
    BOOST_TEST(log == "cb");
    CHECK_REJECTS("index", node->moveChild(node->childNode("a"), 3));
    CHECK_REJECTS("child", node->moveChild(node, 0));
}

BOOST_AUTO_TEST_CASE(a_move_keeps_its_course_in_a_parent_that_is_moved_turned_and_scaled) {
    const auto raft = world.addChild<Node>();
    raft->setPosition(30, 40);
    raft->setZRotation(1);
    raft->setScale(2);
    node->run(Action::moveTo({100, 50}, 4.0));
    world.advance(1.0);
    node->moveToParentOnCourse(raft);
    for (const double share : {0.25, 0.5, 0.75, 1.0, 1.0}) {
        BOOST_TEST(near(node->convertTo({}, world), Vec2{100, 50} * share));
        world.advance(1.0);
    }
}

BOOST_AUTO_TEST_CASE(slips_that_compile_warn_once_each) {
    Warnings warnings;
    for (int i = 255; i > 253; --i) {
        static_cast<void>(Color(i, 128, 0));
        static_cast<void>(world.random().chance(50));
        static_cast<void>(Unclonable().copy());
    }
    BOOST_TEST_REQUIRE(warnings.all.size() == 3U);
    BOOST_TEST((mentions(warnings.all[0], "255") && mentions(warnings.all[1], "percentage") &&
                mentions(warnings.all[2], "Unclonable was copied as a Node")));
}

BOOST_AUTO_TEST_SUITE_END()
