#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>
#include <scene/fwd.hpp>

#include "draw/draw_list.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"

namespace scene::detail {

/// Lower left, lower right, upper right, upper left.
using Corners = std::array<Vec2, 4>;

inline Corners cornersOf(const Rect& box, const Transform& map = {}) {
    const Vec2 origin = map.apply(box.origin);
    const Vec2 across = Vec2{map.a, map.b} * box.size.width;
    const Vec2 up = Vec2{map.c, map.d} * box.size.height;
    return {origin, origin + across, origin + across + up, origin + up};
}

/// The map from the unit square to `box`.
inline Transform fromUnitSquare(const Rect& box) {
    return {box.size.width, 0, 0, box.size.height, box.origin.x, box.origin.y};
}

/// Rounds pixels a point up to one of four steps an octave, so that a zoom redraws glyphs and shapes seldom.
double rasterScale(double scale);

/// What all painters of one picture share.
struct PaintJob {
    bool culls = true;
    std::size_t nodeCount = 0;
};

/// Where one node paints: a list, and what the node has inherited.
class Painter {
public:
    Painter(DrawList& target, PaintJob& shared, const Transform& placement = {})
        : list(&target), job(&shared), transform(placement) {}

    /// Paints `node`, which sits in this painter's space, and its subtree.
    void paintTree(const Node& node) const;
    void paintChildren(const Node& node) const;

    /// `at` is in pixels of the target, and `from` in pixels of the material's picture.
    void quad(const Material& material, const Corners& at, const Corners& from, Rgba color) const {
        // std::minmax would branch, which turned sprites make unpredictable.
        const double left = std::min(std::min(at[0].x, at[1].x), std::min(at[2].x, at[3].x));
        const double right = std::max(std::max(at[0].x, at[1].x), std::max(at[2].x, at[3].x));
        const double bottom = std::min(std::min(at[0].y, at[1].y), std::min(at[2].y, at[3].y));
        const double top = std::max(std::max(at[0].y, at[1].y), std::max(at[2].y, at[3].y));
        const Size size = list->size();
        if (job->culls && !(right > 0 && top > 0 && left < size.width && bottom < size.height)) return;
        // Member by member: copying a vertex that has just been put together stalls the processor.
        const auto write = [&](Vertex& vertex, std::size_t corner) {
            vertex.x = static_cast<float>(at[corner].x);
            vertex.y = static_cast<float>(at[corner].y);
            vertex.color = color;
            vertex.u = static_cast<float>(from[corner].x);
            vertex.v = static_cast<float>(from[corner].y);
        };
        const auto out = list->addQuad(material, z);
        write(out[0], 0);
        write(out[1], 1);
        write(out[2], 2);
        write(out[3], 0);
        write(out[4], 2);
        write(out[5], 3);
    }
    /// `placement` maps the texture's unit square to the target.
    void picture(const TextureData& texture, const Transform& placement, const Material& material, Rgba color) const {
        quad(material, cornersOf(texture.content, placement), cornersOf(texture.content, texture.toPage), color);
    }
    void fill(const Rect& box, const Color& color) const;
    /// One and a half pixels wide, at any scale.
    void line(Vec2 from, Vec2 to, const Color& color) const;

    /// False if `box`, which is in pixels of the target, may be left out.
    [[nodiscard]] bool shows(const Rect& box) const { return !job->culls || box.intersects({{}, list->size()}); }
    /// Pixels a point along this space's x and y.
    [[nodiscard]] Vec2 scale() const {
        return {Vec2{transform.a, transform.b}.length(), Vec2{transform.c, transform.d}.length()};
    }

    DrawList* list;
    PaintJob* job;
    /// From the node's coordinates to the target's pixels.
    Transform transform;
    double alpha = 1;
    double z = 0;
    /// A node that paints its children itself clears this.
    bool paintsChildren = true;
};

}  // namespace scene::detail
