#include "things.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

#include "hero.hpp"
#include "look.hpp"

namespace ember {
namespace {

/// It stands on the node's position.
PhysicsBody& addBody(Node& node, Size size, std::uint32_t category) {
    PhysicsBody& body = node.setPhysicsBody(PhysicsBody::rectangle(size, {0, size.height / 2}));
    body.setDynamic(false);
    body.setCategoryBitMask(category);
    return body;
}

void addTraveller(Node& world, const TiledMap::Object& thing) {
    const std::vector<Vec2>& line = thing.path.subpaths().at(0).points;
    const Vec2 way = line.back() - line.front();
    const bool isLift = thing.type == "lift";
    auto node = addFigure(world, thing.type, isLift ? 1 : 2, thing.position + line.front());
    Action go = Action::moveBy(way, way.length() / thing.properties.get("speed", 28.0));
    if (thing.type != "beetle") go = go.withTiming(easing::quadInOut);

    if (isLift) {
        addBody(*node, node->size(), solid).setOneWay({0, 1});
        const Action rest = Action::wait(0.6);
        node->run(Action::repeatForever(Action::sequence(rest, go, rest, go.reversed())));
    } else {
        addBody(*node, {11, 9}, touchable);
        const double facing = way.x < 0 ? -1 : 1;
        node->run(Action::repeatForever(
            Action::sequence(Action::scaleXTo(facing, 0), go, Action::scaleXTo(-facing, 0), go.reversed())));
        node->run(cycle(thing.type, 2, 0.14));
    }
}

}  // namespace

void addGround(TileMapNode& tiles) {
    const auto add = [&](std::string_view type, std::uint32_t category) -> PhysicsBody& {
        auto holder = tiles.addChild<Node>();
        holder->setName(type);
        PhysicsBody& body =
            holder->setPhysicsBody(tiles.makeBody([&](const TileDefinition& tile) { return tile.type() == type; }));
        body.setCategoryBitMask(category);
        return body;
    };
    add("earth", solid);
    add("plank", solid).setOneWay({0, 1});
    add("thorns", touchable);
}

void addThing(Node& world, const TiledMap::Object& thing) {
    if (thing.shape == TiledMap::Object::Shape::Polyline) {
        addTraveller(world, thing);
    } else if (thing.type == "spark") {
        auto spark = addFigure(world, "spark", 4, thing.position);
        spark->run(cycle("spark", 4, 0.12));
        addBody(*spark, {10, 10}, touchable);
    } else if (thing.type == "lantern" || thing.type == "beacon") {
        // So tall that no jump clears it.
        addBody(*addFigure(world, thing.type, 2, thing.position), {12, 96}, touchable);
    }
}

}  // namespace ember
