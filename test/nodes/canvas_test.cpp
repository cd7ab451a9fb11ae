#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <scene/canvas.hpp>
#include <stdexcept>
#include <vector>

#include "support/sketch.hpp"
#include "support/stage.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(nodes_canvas, Stage)

BOOST_AUTO_TEST_CASE(a_canvas_shares_a_draw_call_with_sprites_of_its_picture) {
    const Texture picture(quarters());
    world->addChild<SpriteNode>(picture);
    world->addChild<Sketch>([&](Canvas& canvas) {
        for (int i = 0; i < 100; ++i) canvas.drawTexture(picture, {i, 0, 2, 2});
    });
    world->addChild<SpriteNode>(picture);
    BOOST_TEST(view.drawCounts().quads == 102U);
    BOOST_TEST(view.drawCounts().drawCalls == 1U);
}

BOOST_AUTO_TEST_CASE(the_visible_rect_is_in_the_nodes_coordinates) {
    Rect seen;
    const auto sketch = world->addChild<Sketch>([&](Canvas& canvas) { seen = canvas.visibleRect(); });
    sketch->setPosition(40, 20);
    sketch->setScale(2);
    static_cast<void>(view.drawCounts());
    BOOST_TEST(near(seen, {-20, -10, 100, 50}));
}

BOOST_AUTO_TEST_CASE(a_canvas_with_bounds_is_asked_to_draw_only_while_they_are_on_screen) {
    int calls = 0;
    const auto sketch = world->addChild<Sketch>([&](Canvas& /*canvas*/) { ++calls; });
    sketch->bounds = Rect{300, 0, 10, 10};
    for (int i = 0; i < 4; ++i) static_cast<void>(view.drawCounts());
    BOOST_TEST(calls == 0);
    sketch->bounds = Rect{0, 0, 10, 10};
    static_cast<void>(view.drawCounts());
    BOOST_TEST(calls == 1);
    BOOST_TEST(world->atPoint({5, 5}) == sketch);
}

BOOST_AUTO_TEST_CASE(bad_values_throw_name_the_argument_and_draw_nothing) {
    world->addChild<Sketch>([](Canvas& canvas) {
        std::vector<Canvas::Vertex> vertices{{{0, 0}}, {{9, 0}}, {{0, 9}}, {{9, 9}}};
        CHECK_REJECTS("vertices must be whole triangles", canvas.drawTriangles(vertices));
        vertices.resize(6, {{notANumber, 0}});
        CHECK_REJECTS("vertices[4].position", canvas.drawTriangles(vertices));
        CHECK_REJECTS("fillRect: rect", canvas.fillRect({0, 0, infinity, 1}, Color::red));
        CHECK_REJECTS("drawLine: width", canvas.drawLine({0, 0}, {5, 5}, -1, Color::red));
        CHECK_REJECTS("fillCircle: radius", canvas.fillCircle({0, 0}, notANumber, Color::red));
        CHECK_REJECTS("drawTexture: color", canvas.drawTexture({}, {0, 0, 1, 1}, {notANumber, 0, 0}));
    });
    BOOST_TEST(view.drawCounts().quads == 0U);
}

BOOST_AUTO_TEST_CASE(changing_the_tree_or_the_scene_from_draw_throws_and_changes_nothing) {
    const auto box = addBox(Color::red, {0, 0, 5, 5});
    std::function<void()> deed;
    world->addChild<Sketch>([&](Canvas& /*canvas*/) { deed(); });
    for (const auto& each : std::array<std::function<void()>, 5>{
             [&] { world->addChild<Node>(); }, [&] { box->removeFromParent(); }, [&] { world->removeAllChildren(); },
             [&] { view.presentScene(std::make_shared<Scene>()); }, [&] { view.advance(1.0); }}) {
        deed = each;
        CHECK_THROWS(std::logic_error, "draw", view.drawCounts());
        BOOST_TEST(world->children().size() == 2U);
        BOOST_TEST(view.scene() == world.get());
    }
    box->removeFromParent();
    BOOST_TEST(world->children().size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
