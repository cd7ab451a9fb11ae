#pragma once

#include <cstddef>
#include <cstdint>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>
#include <vector>

#include "physics/shape.hpp"

namespace scene::detail {

/// Finds the parts of a shape that lie near a place, so that a whole level in one body costs no more than a small one.
/// A part is a solid piece, or one side of an edge.
class PieceTree {
public:
    struct Part {
        /// The same for this part at every call.
        std::size_t id;
        Piece piece;
    };

    /// `shape` must outlive it.
    explicit PieceTree(const Shape& shape);

    /// The parts that may reach into `area` once `map` has been applied to them, as they then are.
    [[nodiscard]] std::vector<Part> near(const Rect& area, const Transform& map) const;

private:
    /// The middle entry of a range splits it, and knows the box around all of it.
    struct Entry {
        Rect own;
        Rect ofRange;
        std::uint32_t piece = 0;
        std::uint32_t side = 0;
    };

    void arrange(std::size_t first, std::size_t end);
    void collect(std::size_t first, std::size_t end, const Rect& area, std::vector<Part>& parts) const;

    const Shape& shape_;
    std::vector<Entry> entries_;
    double largestRadius_ = 0;
};

}  // namespace scene::detail
