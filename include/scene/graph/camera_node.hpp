#pragma once

#include <memory>
#include <scene/base/ptr.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/node_ref.hpp>
#include <vector>

namespace scene {

/// The point of view, once given to `Scene::setCamera`. Its position is the middle of the view, and scale 2 shows
/// twice as much. Its children stay fixed on the screen.
class CameraNode : public Node {
public:
    /// Whether any of the node's frame is in view. False for a node of another scene.
    [[nodiscard]] bool containsNode(ConstNodeRef node) const;
    /// Every node of the scene that is in view.
    [[nodiscard]] std::vector<Ptr<Node>> containedNodeSet() const;

protected:
    [[nodiscard]] Ptr<Node> clone() const override { return std::make_shared<CameraNode>(*this); }
};

}  // namespace scene
