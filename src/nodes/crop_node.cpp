#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/crop_node.hpp>

#include "draw/draw_list.hpp"
#include "draw/painter.hpp"
#include "graph/child_list.hpp"
#include "graph/space.hpp"

namespace scene {

using detail::NodeLinks;

CropNode::CropNode() = default;

Ptr<Node> CropNode::maskNode() const {
    const Node* const mask = NodeLinks::of(*this).mask();
    return mask ? detail::pointerTo(*mask) : nullptr;
}

void CropNode::setMaskNode(const Ptr<Node>& mask) { NodeLinks::setMask(*this, mask); }

void CropNode::paint(detail::Painter& painter) const {
    const Node* const mask = NodeLinks::of(*this).mask();
    if (!mask) return;
    painter.paintsChildren = false;

    // The layer is the whole target, so that the back end can use one size again and again; but only the part that
    // the mask touches is shown.
    detail::Layer& layer = painter.list->addLayer(painter.list->size());
    layer.isMasked = true;
    detail::Painter(layer.mask, *painter.job, painter.transform).paintTree(*mask);
    layer.mask.finish();
    const Rect shown = layer.mask.bounds().intersection({{}, painter.list->size()});
    if (shown.isEmpty()) return;
    detail::Painter inside(layer.content, *painter.job, painter.transform);
    inside.alpha = painter.alpha;
    inside.paintChildren(*this);
    layer.content.finish();
    painter.quad({.layer = &layer}, detail::cornersOf(shown), detail::cornersOf(shown), {255, 255, 255, 255});
}

}  // namespace scene
