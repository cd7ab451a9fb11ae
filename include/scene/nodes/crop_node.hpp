#pragma once

#include <memory>
#include <scene/base/ptr.hpp>
#include <scene/graph/node.hpp>

namespace scene {

/// Shows its descendants only where its mask has an alpha of 0.05 or more. They are sorted by z among themselves.
/// What it hides takes no touches.
class CropNode : public Node {
public:
    CropNode();

    /// The mask has this node as its parent, for its place and its time, but is not listed among the children.
    /// With none, nothing is cropped. Throws as `addChild` does.
    [[nodiscard]] Ptr<Node> maskNode() const;
    void setMaskNode(const Ptr<Node>& mask);

protected:
    [[nodiscard]] Ptr<Node> clone() const override { return std::make_shared<CropNode>(*this); }

private:
    void paint(detail::Painter& painter) const override;
};

}  // namespace scene
