#pragma once

#include <scene/scene.hpp>
#include <scene/tiles.hpp>

// What a level's map is made of. Each node is named for its kind.
namespace ember {

/// Gives the tiles their bodies: earth, planks that are solid from above, and "thorns".
void addGround(scene::TileMapNode& tiles);
/// A "spark", "lantern" or "beacon" at a point; or a "beetle", "moth" or "lift" that goes to and fro along a line.
void addThing(scene::Node& world, const scene::TiledMap::Object& thing);

}  // namespace ember
