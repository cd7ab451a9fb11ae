#include "draw/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/graph/detail/node_channels.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/graph/detail/node_time.hpp>
#include <scene/graph/node.hpp>
#include <utility>
#include <vector>

#include "base/prefetch.hpp"
#include "draw/draw_list.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"
#include "graph/child_list.hpp"
#include "graph/space.hpp"

namespace scene::detail {
namespace {

/// For a node with no children, single precision is fine enough for the turn, and several times as fast.
Transform paintedTransform(const Node& node) {
    if (mayBeDrawnElsewhere(node)) return drawnTransform(node);
    const double angle = node.zRotation();
    if (NodeLinks::of(node).children() || NodeLinks::of(node).isScene() || std::abs(angle) > 100)
        return node.transform();
    const Vec2 turn =
        angle == 0 ? Vec2{1, 0} : Vec2{std::cos(static_cast<float>(angle)), std::sin(static_cast<float>(angle))};
    const Vec2 position = node.position();
    const Vec2 scale = NodeChannels::of(node).scale.get(NodeTime::of(node).clock());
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
    own.transform = transform * paintedTransform(node);
    ++job->nodeCount;
    node.paint(own);
    if (own.paintsChildren && NodeLinks::of(node).children()) own.paintChildren(node);
}

void Painter::paintChildren(const Node& node) const {
    // A large scene is bound by cache misses, so each node is fetched some way ahead of its turn.
    std::array<const Node*, 8> waiting{};
    std::size_t count = 0;
    forEachListedChild(node, [&](const Node& child) {
        prefetch(&child, sizeof(Node));
        if (const Node* const due = std::exchange(waiting[count++ % waiting.size()], &child)) paintTree(*due);
    });
    for (std::size_t i = count - std::min(count, waiting.size()); i < count; ++i)
        paintTree(*waiting[i % waiting.size()]);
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
