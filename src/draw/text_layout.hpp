#pragma once

#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/draw/font.hpp>
#include <string_view>
#include <vector>

#include "draw/typeface.hpp"

// Sets text left to right, with kerning and no shaping. All lengths are in ems.
namespace scene::detail {

struct TextRules {
    /// 0 means no limit, for both.
    int maxLines = 1;
    double maxWidth = 0;
    bool breaksAtWords = true;
    /// Whether text that does not fit ends in an ellipsis.
    bool showsEllipsis = true;
    /// Which part of each line is at x = 0: 0 its left end, 1 its right.
    double alignment = 0.5;
};

struct PlacedGlyph {
    Ptr<Typeface> face;
    unsigned glyph = 0;
    Vec2 origin;
};

/// The last line's baseline is at y = 0.
struct TextLayout {
    std::vector<PlacedGlyph> glyphs;
    /// As wide as the lines, and as high as the ink.
    Rect bounds;
};

TextLayout layOutText(std::string_view text, const Font& font, const TextRules& rules);

}  // namespace scene::detail
