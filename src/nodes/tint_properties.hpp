#pragma once

#include <scene/base/color.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/tinted_node.hpp>
#include <string_view>

#include "action/linear.hpp"
#include "graph/motion.hpp"
#include "nodes/sprite_access.hpp"

// What colouring actions animate.
namespace scene::detail {

template <double Color::* First, double Color::* Second>
struct ColorParts : Additive {
    static constexpr std::string_view name = "colorize";
    static Members members(Node& node) {
        auto* const tinted = dynamic_cast<TintedNode*>(&node);
        return tinted ? Members{&(SpriteAccess::color(*tinted).*First), &(SpriteAccess::color(*tinted).*Second)}
                      : Members{};
    }
};
using RedAndGreen = ColorParts<&Color::r, &Color::g>;
using BlueAndAlpha = ColorParts<&Color::b, &Color::a>;

struct BlendFactor : Additive {
    static constexpr std::string_view name = "colorize";
    static Members members(Node& node) {
        auto* const tinted = dynamic_cast<TintedNode*>(&node);
        return {tinted ? &SpriteAccess::colorBlendFactor(*tinted) : nullptr, nullptr};
    }
};

}  // namespace scene::detail
