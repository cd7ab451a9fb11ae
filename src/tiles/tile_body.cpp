// From tiles to one physics body.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <scene/base/geometry.hpp>
#include <scene/base/path.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/physics/physics_body.hpp>
#include <scene/tiles/tile_map_node.hpp>
#include <scene/tiles/tile_set.hpp>
#include <span>
#include <utility>
#include <vector>

#include "physics/body.hpp"
#include "physics/polygons.hpp"
#include "physics/shape.hpp"
#include "tiles/tile_layer.hpp"
#include "tiles/tile_layout.hpp"

namespace scene {
namespace detail {
namespace {

/// What one tile adds, measured from its cell's centre.
struct Solids {
    void add(const Outline& points, bool isClosed) {
        const Outline corners = isClosed ? cornersOnly(points) : points;
        if (corners.size() < 2) return;
        const Rect box = boundsOf(corners);
        if (!isClosed || corners.size() == 2) {
            pieces.push_back({Piece::Kind::Chain, corners});
        } else if (corners.size() > mostPolygonCorners || !isSimple(corners)) {
            pieces.push_back({Piece::Kind::Loop, corners});
        } else if (std::abs(signedArea(corners)) > box.width() * box.height() * (1 - 1e-9)) {
            boxes.push_back(box);
        } else {
            std::ranges::move(convexPieces(corners), std::back_inserter(pieces));
        }
    }

    std::vector<Rect> boxes;
    std::vector<Piece> pieces;
};

Solids solidsOf(const TileLayer::Entry& entry, const TileLayout& layout) {
    Solids solids;
    const Size size = entry.tile.size();
    const Transform toCell = entry.placement * Transform::place({}, 0, {1 / size.width, 1 / size.height});
    for (const Path& path : entry.tile.collisionShapes()) {
        for (auto [points, closed] : path.subpaths()) {
            for (Vec2& point : points) point = toCell.apply(point);
            solids.add(points, closed);
        }
    }
    if (entry.tile.collisionShapes().empty()) solids.add(layout.outline(), true);
    return solids;
}

/// Makes one box of those that follow each other along an axis, and are alike across it.
void joinBoxes(std::vector<Rect>& boxes, bool isAcross) {
    const auto rounded = [](double place) { return std::round(place * 1e6); };
    const auto lane = [&](const Rect& box) {
        return isAcross ? std::pair(rounded(box.minY()), rounded(box.maxY()))
                        : std::pair(rounded(box.minX()), rounded(box.maxX()));
    };
    const auto start = [&](const Rect& box) { return isAcross ? box.minX() : box.minY(); };
    const auto end = [&](const Rect& box) { return isAcross ? box.maxX() : box.maxY(); };
    std::ranges::stable_sort(boxes, {}, [&](const Rect& box) { return std::pair(lane(box), start(box)); });
    std::vector<Rect> joined;
    for (const Rect& box : boxes) {
        if (!joined.empty() && lane(joined.back()) == lane(box) && start(box) <= end(joined.back()) + 1e-6) {
            joined.back() = joined.back().unionWith(box);
        } else {
            joined.push_back(box);
        }
    }
    boxes = std::move(joined);
}

}  // namespace
}  // namespace detail

Ptr<PhysicsBody> TileMapNode::makeBody(const std::function<bool(const TileDefinition&)>& isSolid) const {
    const detail::TileLayer layer = *layer_;  // `isSolid` may change the map.
    std::vector<detail::Solids> solids(1);
    for (const detail::TileLayer::Entry& entry : std::span(layer.entries()).subspan(1))
        solids.push_back(!isSolid || isSolid(entry.tile) ? detail::solidsOf(entry, layer.layout()) : detail::Solids{});

    detail::Shape shape;
    std::vector<Rect> boxes;
    for (int row = 0; row < layer.layout().rows; ++row) {
        std::vector<Rect> inRow;
        for (int column = 0; column < layer.layout().columns; ++column) {
            const detail::Solids& own = solids[layer.at({column, row})];
            if (own.boxes.empty() && own.pieces.empty()) continue;
            const Vec2 center = layer.origin() + layer.layout().centerOf({column, row});
            for (const Rect& box : own.boxes) inRow.push_back(box.offsetBy(center.x, center.y));
            for (const detail::Piece& piece : own.pieces)
                shape.pieces.emplace_back(piece).apply(Transform::place(center));
        }
        detail::joinBoxes(inRow, true);
        boxes.insert(boxes.end(), inRow.begin(), inRow.end());
    }
    detail::joinBoxes(boxes, false);
    std::ranges::transform(boxes, std::back_inserter(shape.pieces), detail::Piece::box);
    Ptr<PhysicsBody> body = detail::makeBody(std::move(shape), "makeBody: the map");
    body->setDynamic(false);
    return body;
}

}  // namespace scene
