#include <scene/base/color.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/tinted_node.hpp>

#include "base/check.hpp"
#include "graph/node_access.hpp"

namespace scene {

using detail::NodeAccess;

TintedNode::TintedNode(const TintedNode& other)
    : Node(other), colorBlendFactor_(other.colorBlendFactor()), color_(other.color()), blendMode_(other.blendMode_) {}

Color TintedNode::color() const {
    return {NodeAccess::get(*this, color_.r), NodeAccess::get(*this, color_.g), NodeAccess::get(*this, color_.b),
            NodeAccess::get(*this, color_.a)};
}

void TintedNode::setColor(const Color& color) {
    const Color value = detail::finite(color, "setColor: color");
    for (const auto part : {&Color::r, &Color::g, &Color::b, &Color::a})
        NodeAccess::set(*this, color_.*part, value.*part);
}

double TintedNode::colorBlendFactor() const { return NodeAccess::get(*this, colorBlendFactor_); }

void TintedNode::setColorBlendFactor(double factor) {
    NodeAccess::set(*this, colorBlendFactor_, detail::finite(factor, "setColorBlendFactor: factor"));
}

}  // namespace scene
