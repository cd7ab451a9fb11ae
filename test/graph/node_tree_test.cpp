#include <algorithm>
#include <any>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "support/support.hpp"

using namespace support;

namespace {

struct Visitor : Node {
    void didEnterScene() override {
        ++enters;
        if (onEnter) onEnter();
    }
    void willExitScene() override {
        exits += scene() ? 1 : 0;
        if (onExit) onExit();
    }
    int enters = 0;
    int exits = 0;
    std::function<void()> onEnter;
    std::function<void()> onExit;
};

std::string namesOf(const std::vector<Ptr<Node>>& nodes) {
    std::string names;
    for (const Ptr<Node>& node : nodes) names += (names.empty() ? "" : " ") + node->name();
    return names;
}

Ptr<Node> addNamed(Node& parent, std::string_view name) {
    auto child = parent.addChild<Node>();
    child->setName(name);
    return child;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(graph_node_tree, Bed)

BOOST_AUTO_TEST_CASE(bad_children_are_refused) {
    const auto root = std::make_shared<Node>();
    const auto leaf = root->addChild<Node>();
    CHECK_REJECTS("null", world.addChild(Ptr<Node>()));
    CHECK_REJECTS("has a parent", world.addChild(leaf));
    CHECK_REJECTS("loop", leaf->addChild(root));
    CHECK_REJECTS("loop", root->addChild(root));
    CHECK_REJECTS("scene", root->addChild<Scene>());
    CHECK_REJECTS("index", root->insertChild(std::make_shared<Node>(), 2));
    CHECK_REJECTS("loop", root->moveToParent(leaf));
    CHECK_THROWS(std::logic_error, "Ptr", world.shared());
    BOOST_TEST(root->childCount() == 1U);
}

BOOST_AUTO_TEST_CASE(a_tree_may_be_1024_deep_and_no_more) {
    Ptr<Node> tip = node;
    for (int depth = 1; depth < 1024; ++depth) tip = tip->addChild<Node>();
    CHECK_THROWS(std::length_error, "1024", tip->addChild<Node>());
    CHECK_THROWS(std::length_error, "1024", node->moveToParent(world.addChild<Node>()));
}

BOOST_AUTO_TEST_CASE(children_keep_their_order_through_removals_and_insertions) {
    for (const char* name : {"a", "b", "c", "d", "e"}) addNamed(*node, name);
    node->removeChildren(node->childNodes("[a,c,d]"));
    node->insertChild(std::make_shared<Node>(), 1)->setName("x");
    addNamed(*node, "f");
    node->childNode("e")->removeFromParent();
    BOOST_TEST(namesOf(node->children()) == "b x f");
    node->removeAllChildren();
    BOOST_TEST(node->childCount() == 0U);
}

BOOST_AUTO_TEST_CASE(each_node_enters_once_when_a_hook_adds_siblings) {
    const auto parent = std::make_shared<Node>();
    parent->addChild<Visitor>()->onEnter = [&] {
        for (int i = 0; i < 100; ++i) parent->addChild<Visitor>();
    };
    parent->addChild<Visitor>();
    parent->addChild<Visitor>();
    world.addChild(parent);
    BOOST_TEST(std::ranges::count(parent->childNodes<Visitor>("*"), 1, &Visitor::enters) == 103);
}

BOOST_AUTO_TEST_CASE(enter_and_exit_stay_paired_whatever_the_hooks_do) {
    std::vector<Ptr<Visitor>> all;
    {
        Scene brief;
        const auto top = std::make_shared<Visitor>();
        for (int i = 0; i < 4; ++i) all.push_back(top->addChild<Visitor>());
        all[0]->onEnter = [&] { all[1]->removeFromParent(); };
        all[2]->onExit = [&] { all.push_back(all[0]->addChild<Visitor>()); };
        all[3]->onExit = [] { throw std::runtime_error("oops"); };
        brief.addChild(top);
        CHECK_THROWS(std::runtime_error, "oops", top->removeFromParent());
        BOOST_TEST(!top->parent());
        all.push_back(brief.addChild<Visitor>());
        all.push_back(brief.addChild<Visitor>());
        all.back()->onExit = [self = all.back().get()] { self->removeFromParent(); };
        all.back()->removeFromParent();
    }
    BOOST_TEST(all.size() == 7U);
    for (const auto& visitor : all) {
        BOOST_TEST(visitor->enters == (visitor == all[1] ? 0 : 1));
        BOOST_TEST(visitor->exits == visitor->enters);
        BOOST_TEST(!visitor->scene());
    }
}

BOOST_AUTO_TEST_CASE(searching_follows_spritekits_syntax) {
    node->setName("top");
    const auto a1 = addNamed(*node, "a1");
    addNamed(*a1, "gem");
    addNamed(*addNamed(*node, "a22"), "gem2");
    world.addChild<CameraNode>()->setName("gem3");
    BOOST_TEST(namesOf(node->childNodes("a[0-9]")) == "a1");
    BOOST_TEST(namesOf(node->childNodes("a*/g*")) == "gem gem2");
    BOOST_TEST(namesOf(node->childNodes(".//gem*")) == "gem gem2");
    BOOST_TEST(namesOf(a1->childNodes("//gem*")) == "gem gem2 gem3");
    BOOST_TEST(namesOf(a1->childNodes("/top/*2")) == "a22");
    BOOST_TEST(namesOf(node->childNodes("*/..")) == "top");
    BOOST_TEST(namesOf(world.childNodes("SKCameraNode")) == "gem3");
    BOOST_TEST(node->childNode("..").get() == &world);
    BOOST_TEST(!node->childNode("gem"));
    BOOST_TEST(world.childNode<CameraNode>("//gem*")->name() == "gem3");
    world.enumerateChildNodes("//gem*", [](Node& gem) { gem.removeFromParent(); });
    BOOST_TEST(!world.childNode("//gem*"));
}

BOOST_AUTO_TEST_CASE(a_copy_has_the_properties_children_and_actions_and_its_own_life) {
    node->setPosition({1, 2});
    node->userData()["lives"] = 3;
    node->addChild<CameraNode>()->setName("eye");
    node->run(Action::moveBy({10, 0}, 1.0), "walk");
    const Ptr<Node> twin = world.addChild(node->copy());
    node->removeAllActions();
    frame(1.0);
    BOOST_TEST(twin->position() == Vec2(11, 2));
    BOOST_TEST(std::any_cast<int>(twin->userData().at("lives")) == 3);
    BOOST_TEST(twin->childNode<CameraNode>("eye")->parent() == twin.get());
    CHECK_THROWS(std::logic_error, "scene", world.copy());
}

BOOST_AUTO_TEST_CASE(setters_refuse_what_is_not_finite) {
    CHECK_REJECTS("position", node->setPosition({1, notANumber}));
    CHECK_REJECTS("alpha", node->setAlpha(infinity));
    CHECK_REJECTS("scale", node->setScale(notANumber));
    CHECK_REJECTS("speed", node->setSpeed(-1));
    BOOST_TEST(node->position() == Vec2());
}

BOOST_AUTO_TEST_SUITE_END()
