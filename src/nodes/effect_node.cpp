#include <algorithm>
#include <cmath>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/effect_node.hpp>
#include <scene/nodes/emitter_node.hpp>

#include "draw/draw_list.hpp"
#include "draw/painter.hpp"
#include "draw/pixels.hpp"
#include "graph/child_list.hpp"
#include "graph/space.hpp"

namespace scene {

EffectNode::EffectNode() = default;

void EffectNode::paint(detail::Painter& painter) const {
    constexpr double mostPixels = 4096;
    if (!enabled_) return;
    painter.paintsChildren = false;
    // Particles are in no frame, and may be anywhere on the screen.
    bool hasParticles = false;
    detail::forEachInTree<const Node>(
        *this, [&](const Node& node) { hasParticles = hasParticles || dynamic_cast<const EmitterNode*>(&node); });
    const Rect area = hasParticles ? detail::invertedOrFlat(painter.transform).apply(Rect{{}, painter.list->size()})
                                   : detail::boundsOfChildren(*this, {}).value_or(Rect{});
    if (area.isEmpty() || !painter.shows(painter.transform.apply(area))) return;

    const auto count = [&](double pixels) { return pixels > 1 ? std::min(std::ceil(pixels - 1e-6), mostPixels) : 1; };
    const Rect pixels{0, 0, count(area.width() * painter.scale().x), count(area.height() * painter.scale().y)};
    detail::Layer& layer = painter.list->addLayer(pixels.size);
    const Transform toLayer = detail::fromUnitSquare(pixels) * detail::invertedOrFlat(detail::fromUnitSquare(area));
    detail::Painter(layer.content, *painter.job, toLayer).paintChildren(*this);
    layer.content.finish();
    painter.quad({.layer = &layer, .shader = shader_.data(), .blend = blendMode_},
                 detail::cornersOf(area, painter.transform), detail::cornersOf(pixels),
                 detail::premultiplied(Color::white, painter.alpha));
}

}  // namespace scene
