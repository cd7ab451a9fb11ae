#include "physics/piece_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>
#include <tuple>
#include <vector>

#include "physics/shape.hpp"

namespace scene::detail {
namespace {

Piece partOf(const Piece& piece, std::size_t side) {
    return piece.isEdge() ? Piece{Piece::Kind::Chain, {piece.points[side], piece.sideEnd(side)}} : piece;
}

/// Unlike `Rect::intersects`, also for boxes with no area.
bool boxesMeet(const Rect& a, const Rect& b) {
    return a.minX() <= b.maxX() && b.minX() <= a.maxX() && a.minY() <= b.maxY() && b.minY() <= a.maxY();
}

}  // namespace

PieceTree::PieceTree(const Shape& shape) : shape_(shape) {
    for (std::uint32_t index = 0; index < shape.pieces.size(); ++index) {
        const Piece& piece = shape.pieces[index];
        largestRadius_ = std::max(largestRadius_, piece.radius);
        for (std::uint32_t side = 0; side < (piece.isEdge() ? piece.sideCount() : 1); ++side)
            entries_.push_back(
                {boundsOf(partOf(piece, side).points).insetBy(-piece.radius, -piece.radius), {}, index, side});
    }
    arrange(0, entries_.size());
}

void PieceTree::arrange(std::size_t first, std::size_t end) {
    if (first == end) return;
    Rect all = entries_[first].own;
    for (std::size_t i = first; i < end; ++i) all = all.unionWith(entries_[i].own);
    const std::size_t middle = (first + end) / 2;
    const auto at = [&](std::size_t index) { return entries_.begin() + static_cast<std::ptrdiff_t>(index); };
    // The order is total, so that every standard library makes the same tree.
    std::ranges::nth_element(at(first), at(middle), at(end), {}, [&](const Entry& entry) {
        return std::tuple(all.width() > all.height() ? entry.own.midX() : entry.own.midY(), entry.piece, entry.side);
    });
    entries_[middle].ofRange = all;
    arrange(first, middle);
    arrange(middle + 1, end);
}

void PieceTree::collect(std::size_t first, std::size_t end, const Rect& area, std::vector<Part>& parts) const {
    const std::size_t middle = (first + end) / 2;
    if (first == end || !boxesMeet(entries_[middle].ofRange, area)) return;
    const Entry& entry = entries_[middle];
    if (boxesMeet(entry.own, area)) parts.push_back({middle, partOf(shape_.pieces[entry.piece], entry.side)});
    collect(first, middle, area, parts);
    collect(middle + 1, end, area, parts);
}

std::vector<PieceTree::Part> PieceTree::near(const Rect& area, const Transform& map) const {
    std::vector<Part> parts;
    const std::optional<Transform> back = map.inverted();
    if (!back) return parts;
    // A stretched circle takes the larger scale, and so outgrows its box.
    const double slack = 1e-3 + largestRadius_ * std::abs(Vec2{map.a, map.b}.length() - Vec2{map.c, map.d}.length());
    collect(0, entries_.size(), back->apply(area.insetBy(-slack, -slack)), parts);
    for (Part& part : parts) part.piece.apply(map);
    return parts;
}

}  // namespace scene::detail
