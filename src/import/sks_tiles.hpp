#pragma once

#include <optional>
#include <scene/tiles/tile_map_node.hpp>
#include <scene/tiles/tile_set.hpp>
#include <string_view>
#include <vector>

#include "files/field.hpp"
#include "import/loading.hpp"
#include "import/record.hpp"

namespace scene::detail {

/// Empty unless `root` is that of a file of tile sets.
std::vector<Field> tileSetsOf(const Field& root);
TileSet readTileSet(Loading& loading, const Field& field);
/// From the first file on the search path that has it.
std::optional<TileSet> findTileSet(Loading& loading, std::string_view name);
void readTileMap(Record& record, TileMapNode& map);

}  // namespace scene::detail
