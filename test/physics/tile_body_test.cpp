#include <scene/tiles.hpp>

#include "physics/body.hpp"
#include "support.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(physics_tile_body, Arena)

BOOST_AUTO_TEST_CASE(a_maps_body_is_its_merged_cells_and_its_tiles_own_flipped_shapes) {
    const TileDefinition block(Texture(Image(10, 10)));
    TileDefinition ramp = block;
    ramp.setName("ramp");
    ramp.setCollisionShapes({Path::polygon({{0, 0}, {10, 0}, {10, 10}})});
    ramp.setFlipHorizontally(true);
    const auto map = addChild<TileMapNode>(TileSet(), 6, 2, Size{10, 10}, TileGroup(block));
    map->setTileDefinition({}, 5, 0);
    map->setTileDefinition(ramp, 5, 1);
    const PhysicsBody& body = map->setPhysicsBody(map->makeBody());
    BOOST_TEST(!body.isDynamic());
    BOOST_TEST(detail::Body::of(body).shape->pieces.size() == 2U);
    BOOST_TEST(near(body.area() * 150 * 150, 1050));
    BOOST_TEST((physicsWorld().bodyAt({-29, -9}) && physicsWorld().bodyAt({21, 8})));
    BOOST_TEST((!physicsWorld().bodyAt({29, 8}) && !physicsWorld().bodyAt({25, -5})));
    BOOST_TEST(
        near(map->makeBody([](const TileDefinition& tile) { return tile.name() == "ramp"; })->area() * 150 * 150, 50));
}

BOOST_AUTO_TEST_CASE(a_map_with_no_solid_tile_has_a_body_that_stops_nothing) {
    const auto map = addChild<TileMapNode>(TileSet(), 6, 2, Size{10, 10});
    map->setPhysicsBody(map->makeBody());
    const auto box = addBox("box", {0, 100});
    advance(1.0);
    BOOST_TEST(box->position().y < -500);
}

BOOST_AUTO_TEST_SUITE_END()
