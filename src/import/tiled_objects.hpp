#pragma once

#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/path.hpp>
#include <scene/base/transform.hpp>
#include <scene/tiles/tiled_map.hpp>
#include <vector>

#include "files/field.hpp"
#include "import/loading.hpp"
#include "import/tiled_tiles.hpp"

namespace scene::detail {

/// Reads the objects of one map.
struct TiledObjectReader {
    /// The node that shows it is placed in its layer, which is `layerOffset` from the map's origin.
    [[nodiscard]] TiledMap::Object read(const Field& field, Vec2 layerOffset, const Color& tint) const;

    Loading& loading;
    TiledSets::Shared& shared;
    const TiledSets& sets;
    /// From the places of objects in the file, which have y down, to the map's coordinates.
    Transform toMap;
    bool isIsometric = false;
};

/// The outlines of a tile's objects, from its lower left corner. `grid` and `offset` are those of its tile set.
std::vector<Path> readCollisionShapes(Loading& loading, const Field& group, Size tile, const Field& grid,
                                      const Field& offset);

}  // namespace scene::detail
