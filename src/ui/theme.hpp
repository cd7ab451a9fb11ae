#pragma once

#include <algorithm>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/ui/items.hpp>

#include "base/check.hpp"

namespace scene::detail {

inline ui::Theme checked(const ui::Theme& theme) {
    positive(theme.fontSize, "setTheme: fontSize");
    for (const Color& color : {theme.textColor, theme.color, theme.focusColor}) finite(color, "setTheme: a colour");
    const Rect center = finite(theme.panelCenter, "setTheme: panelCenter");
    require(std::min(center.minX(), center.minY()) >= 0 && std::max(center.maxX(), center.maxY()) <= 1,
            "setTheme: panelCenter", "must lie inside (0, 0, 1, 1)");
    return theme;
}

}  // namespace scene::detail
