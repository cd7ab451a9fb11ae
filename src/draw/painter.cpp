#include "draw/painter.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/graph/node.hpp>
#include <vector>

#include "base/prefetch.hpp"
#include "draw/draw_list.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"
#include "graph/child_list.hpp"
#include "graph/node_access.hpp"
#include "graph/space.hpp"

namespace scene::detail {
namespace {

/// For a node with no children, single precision is fine enough for the turn, and several times as fast.
Transform drawnTransform(const Node& node) {
    if (NodeAccess::mayBeDrawnElsewhere(node)) return NodeAccess::drawnTransform(node);
    const double angle = node.zRotation();
    if (NodeAccess::children(node) || NodeAccess::isScene(node) || std::abs(angle) > 100) return node.transform();
    const Vec2 turn =
        angle == 0 ? Vec2{1, 0} : Vec2{std::cos(static_cast<float>(angle)), std::sin(static_cast<float>(angle))};
    const Vec2 position = node.position();
    const Vec2 scale{node.xScale(), node.yScale()};
    return {turn.x * scale.x, turn.y * scale.x, -turn.y * scale.y, turn.x * scale.y, position.x, position.y};
}

}  // namespace

double rasterScale(double scale) {
    const double usable = scale > 1e-6 ? std::min(scale, 1e6) : 1e-6;
    return std::exp2(std::ceil(std::log2(usable) * 4 - 0.01) / 4);
}

void Painter::paintTree(const Node& node) const {
    if (node.isHidden()) return;
    Painter own = *this;
    own.alpha = alpha * node.alpha();
    if (!(own.alpha > 0)) return;
    own.z = z + node.zPosition();
    own.transform = transform * drawnTransform(node);
    ++job->nodeCount;
    NodeAccess::paint(node, own);
    if (NodeAccess::children(node) && !NodeAccess::paintsChildren(node)) own.paintChildren(node);
}

void Painter::paintChildren(const Node& node) const {
    const ChildList* const children = NodeAccess::children(node);
    if (!children) return;
    // A large scene is bound by cache misses, so nodes are fetched some way ahead.
    constexpr std::size_t lookAhead = 6;
    constexpr std::size_t bytesRead = 384;
    const std::vector<Ptr<Node>>& slots = children->slots();
    for (std::size_t i = NodeAccess::mask(node) ? 1 : 0; i < slots.size(); ++i) {
        if (i + lookAhead < slots.size() && slots[i + lookAhead]) prefetch(slots[i + lookAhead].get(), bytesRead);
        if (slots[i]) paintTree(*slots[i]);
    }
}

void Painter::fill(const Rect& box, const Color& color) const {
    picture(plainTexture(), transform * fromUnitSquare(box), Material::of(plainTexture()), premultiplied(color, alpha));
}

void Painter::line(Vec2 from, Vec2 to, const Color& color) const {
    const Vec2 start = transform.apply(from);
    const Vec2 end = transform.apply(to);
    const Vec2 side = Vec2{start.y - end.y, end.x - start.x}.normalized() * 0.75;
    quad(Material::of(plainTexture()), {start - side, end - side, end + side, start + side}, cornersOf({0, 0, 1, 1}),
         premultiplied(color, alpha));
}

}  // namespace scene::detail
