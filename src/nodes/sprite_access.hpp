#pragma once

#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/nodes/sprite_node.hpp>
#include <scene/nodes/tinted_node.hpp>

#include "graph/node_access.hpp"

namespace scene::detail {

/// The members that actions animate, before the running ones are applied.
struct SpriteAccess {
    static Color& color(TintedNode& node) { return node.color_; }
    static double& colorBlendFactor(TintedNode& node) { return node.colorBlendFactor_; }
    static Size& size(SpriteNode& sprite) { return sprite.size_; }

    static Size unscaledSize(const SpriteNode& sprite) { return sprite.unscaledSize(); }
    static void setUnscaledSize(SpriteNode& sprite, Size size) {
        NodeAccess::set(sprite, sprite.size_.width, size.width);
        NodeAccess::set(sprite, sprite.size_.height, size.height);
    }
};

}  // namespace scene::detail
