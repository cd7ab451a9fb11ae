#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/graph/detail/channel.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/tinted_node.hpp>

#include "base/check.hpp"

namespace scene {

Color TintedNode::color() const {
    const Vec2 first = redAndGreen_.get();
    const Vec2 second = blueAndAlpha_.get();
    return {first.x, first.y, second.x, second.y};
}

void TintedNode::setColor(const Color& color) {
    const Color value = detail::finite(color, "setColor: color");
    redAndGreen_.set({value.r, value.g});
    blueAndAlpha_.set({value.b, value.a});
}

void TintedNode::setColorBlendFactor(double factor) {
    colorBlendFactor_.set({detail::finite(factor, "setColorBlendFactor: factor"), 0}, detail::Axes::X);
}

}  // namespace scene
