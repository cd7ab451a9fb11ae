#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <scene/character.hpp>
#include <scene/tiles.hpp>
#include <vector>

#include "support.hpp"
#include "support/seeds.hpp"

using namespace support;

namespace {

constexpr int levelColumns = 40;
constexpr int levelRows = 16;

TileGroup shapedTile(const std::vector<Vec2>& corners) {
    TileDefinition tile(Texture(Image(16, 16)));
    if (!corners.empty()) tile.setCollisionShapes({Path::polygon(corners)});
    return TileGroup(tile);
}

struct Level : Arena {
    Level() {
        map->setAnchorPoint({});
        for (int row = 0; row < levelRows; ++row) {
            for (const int column : {0, levelColumns - 1}) map->setTileGroup(block, column, row);
        }
        for (int column = 0; column < levelColumns; ++column) {
            for (const int row : {0, levelRows - 1}) map->setTileGroup(block, column, row);
        }
    }

    [[nodiscard]] bool isInsideWall() {
        return physicsWorld()
                   .bodiesIn(mover.box().offsetBy(hero->position().x, hero->position().y).insetBy(1e-3, 1e-3))
                   .size() > 1;
    }

    TileGroup block = shapedTile({});
    TileGroup rise = shapedTile({{0, 0}, {16, 0}, {16, 16}});
    TileGroup fall = shapedTile({{0, 0}, {16, 0}, {0, 16}});
    Ptr<TileMapNode> map = addChild<TileMapNode>(TileSet(), levelColumns, levelRows, Size{16, 16});
    Ptr<Node> hero = addChild<Node>();
    CharacterController mover{hero, {-6, 0, 12, 16}};
};

}  // namespace

BOOST_AUTO_TEST_SUITE(physics_random_levels)

BOOST_AUTO_TEST_CASE(a_hero_crosses_any_hills_at_full_pace_without_leaving_the_ground) {
    for (std::uint64_t seed = 0; seed < seedCount(30); ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Random random(seed);
        Level level;
        for (int column = 3, height = 1; column < levelColumns - 1; ++column) {
            const int change = random.integer(height > 1 ? -1 : 0, height < 9 ? 1 : 0);
            const int solid = height + std::min(change, 0);
            for (int row = 0; row < solid; ++row) level.map->setTileGroup(level.block, column, row);
            if (change != 0) level.map->setTileGroup(change > 0 ? level.rise : level.fall, column, solid);
            height += change;
        }
        level.map->setPhysicsBody(level.map->makeBody());
        level.hero->setPosition(24, 16);
        for (const double way : {1, -1}) {
            const double pace = way * random.uniform(60, 600);
            while (std::abs(level.hero->position().x - 320 + way * 40) < 330) {
                const double dt = std::min(random.uniform(0.002, 0.05), 5 / std::abs(pace));
                const double before = level.hero->position().x;
                level.mover.moveAndSlide({pace, -900 * dt}, dt);
                BOOST_TEST_REQUIRE(near(level.hero->position().x, before + pace * dt, 1e-3));
                BOOST_TEST_REQUIRE((level.mover.isOnFloor() && !level.isInsideWall()));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_hero_who_runs_and_jumps_at_random_is_never_in_a_wall_and_is_stopped_only_by_one) {
    for (std::uint64_t seed = 0; seed < seedCount(30); ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Random random(seed);
        Level level;
        const std::vector kinds{level.block,
                                level.block,
                                level.rise,
                                level.fall,
                                shapedTile({{0, 16}, {16, 16}, {16, 0}}),
                                shapedTile({{0, 0}, {16, 0}, {8, 16}}),
                                shapedTile({{0, 0}, {16, 0}, {16, 5}, {0, 1}})};
        for (int i = 0; i < 130; ++i)
            level.map->setTileGroup(random.element(kinds), random.integer(1, levelColumns - 2),
                                    random.integer(1, levelRows - 2));
        level.map->setTileGroup({}, 20, 8);
        level.map->setPhysicsBody(level.map->makeBody());
        level.hero->setPosition(328, 128);
        Vec2 velocity;
        double pace = 0;
        for (int frame = 0; frame < 400; ++frame) {
            const double dt = random.uniform(0.004, 0.05);
            if (random.chance(0.08)) pace = random.uniform(-300, 300);
            if (level.mover.isOnFloor() && random.chance(0.2)) velocity.y = random.uniform(100, 500);
            const Vec2 before = level.hero->position();
            velocity = level.mover.moveAndSlide({pace, velocity.y - 900 * dt}, dt);
            BOOST_TEST_REQUIRE((!level.isInsideWall() && !level.mover.isCrushed()),
                               "frame " << frame << " at " << before);
            const Rect box = level.mover.box().offsetBy(level.hero->position().x, level.hero->position().y);
            BOOST_TEST_REQUIRE(level.map->frame().contains(box.center()));
            // What has not moved at all must have something in its way, above the height of a step.
            const Rect ahead{pace > 0 ? box.maxX() : box.minX() - 0.1, box.minY() + 0.01, 0.1, 16.1};
            if (level.hero->position() == before && std::abs(pace) > 1)
                BOOST_TEST_REQUIRE(
                    std::ranges::count(level.physicsWorld().bodiesIn(ahead), level.map->physicsBody()) == 1,
                    "frame " << frame << " at " << before);
            BOOST_TEST_REQUIRE(velocity.y > -800, "it hangs in the air at " << before);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
