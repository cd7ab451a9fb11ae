// Choosing tiles by their groups' rules.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <scene/base/random.hpp>
#include <scene/tiles/tile_set.hpp>
#include <tuple>
#include <vector>

#include "tiles/tile_layer.hpp"
#include "tiles/tile_layout.hpp"

namespace scene::detail {
namespace {

/// The rule that asks for the fewest neighbours that are not there, and then for the most that are. Null if none has
/// tiles.
const TileGroup::Rule* ruleFor(const TileGroup& group, std::uint32_t neighbours) {
    const auto misfit = [&](const TileGroup::Rule& rule) {
        return std::tuple(rule.tileDefinitions.empty(), std::popcount(rule.adjacency & ~neighbours),
                          -std::popcount(rule.adjacency & neighbours));
    };
    const auto best = std::ranges::min_element(group.rules(), {}, misfit);
    return best == group.rules().end() || best->tileDefinitions.empty() ? nullptr : &*best;
}

TileDefinition chosenBy(const TileGroup::Rule* rule, Random& random) {
    if (!rule) return {};
    if (rule->tileDefinitions.size() == 1) return rule->tileDefinitions.front();
    double total = 0;
    for (const TileDefinition& tile : rule->tileDefinitions) total += tile.placementWeight();
    double lot = random.uniform() * total;
    for (const TileDefinition& tile : rule->tileDefinitions) {
        lot -= tile.placementWeight();
        if (lot < 0) return tile;
    }
    return rule->tileDefinitions.front();
}

bool needsEdges(const TileGroup& group) {
    const auto usable =
        std::ranges::count_if(group.rules(), [](const TileGroup::Rule& rule) { return !rule.tileDefinitions.empty(); });
    return usable > 1 && ruleFor(group, 0)->adjacency != 0;
}

void refit(TileLayer& layer, Cell cell, Random& random) {
    const TileLayer::Entry entry = layer.entryAt(cell);
    std::uint32_t alike = 0;
    std::uint32_t bit = 1;
    for (const Cell neighbour : layer.layout().neighboursOf(cell)) {
        // Ground that reaches the map's border has no edge there.
        if (!layer.layout().holds(neighbour) || layer.entryAt(neighbour).group == entry.group) alike |= bit;
        bit <<= 1U;
    }
    const TileGroup::Rule* const rule = ruleFor(entry.group, alike);
    if (rule && std::ranges::count(rule->tileDefinitions, entry.tile) == 0)
        layer.put(cell, layer.indexOf(entry.group, chosenBy(rule, random)));
}

}  // namespace

TileDefinition middleTileOf(const TileGroup& group, Random& random) {
    return chosenBy(ruleFor(group, TileGroup::Adjacency::all), random);
}

void automap(TileLayer& layer, const TileGroup& group, Cell cell, Random& random) {
    std::vector<Cell> changed = needsEdges(group) ? layer.layout().neighboursOf(cell) : std::vector<Cell>();
    std::erase_if(changed,
                  [&](Cell other) { return !layer.layout().holds(other) || layer.entryAt(other).group == group; });
    changed.push_back(cell);
    for (const Cell each : changed) layer.put(each, layer.indexOf(group, middleTileOf(group, random)));
    for (const Cell each : changed) {
        refit(layer, each, random);
        for (const Cell neighbour : layer.layout().neighboursOf(each)) refit(layer, neighbour, random);
    }
}

}  // namespace scene::detail
