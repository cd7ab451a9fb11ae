#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/crop_node.hpp>

#include "draw/draw_list.hpp"
#include "draw/painter.hpp"
#include "graph/node_access.hpp"
#include "graph/space.hpp"

namespace scene {

using detail::NodeAccess;

CropNode::CropNode() { NodeAccess::setPaintsChildren(*this); }

Ptr<Node> CropNode::maskNode() const {
    const Node* const mask = NodeAccess::mask(*this);
    return mask ? NodeAccess::pointerTo(*mask) : nullptr;
}

void CropNode::setMaskNode(const Ptr<Node>& mask) { NodeAccess::setMask(*this, mask); }

void CropNode::paint(detail::Painter& painter) const {
    const Node* const mask = NodeAccess::mask(*this);
    if (!mask) return painter.paintChildren(*this);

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
