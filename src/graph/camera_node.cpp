#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/camera_node.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/node_ref.hpp>
#include <scene/graph/scene.hpp>
#include <vector>

#include "graph/space.hpp"

namespace scene {

bool CameraNode::containsNode(ConstNodeRef node) const {
    if (!scene() || node->scene() != scene()) return false;
    const Rect box = detail::transformBetween(*node, *this).apply(detail::contentBoundsOf(*node).value_or(Rect{}));
    const Rect seen = Rect::centered(scene()->size());
    return box.minX() <= seen.maxX() && box.maxX() >= seen.minX() && box.minY() <= seen.maxY() &&
           box.maxY() >= seen.minY();
}

std::vector<Ptr<Node>> CameraNode::containedNodeSet() const {
    std::vector<Ptr<Node>> nodes = childNodes("//*");
    std::erase_if(nodes, [this](const Ptr<Node>& node) { return node.get() == this || !containsNode(node); });
    return nodes;
}

}  // namespace scene
