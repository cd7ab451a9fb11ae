#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <optional>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/font.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/nodes/label_node.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/check.hpp"
#include "draw/draw_list.hpp"
#include "draw/painter.hpp"
#include "draw/pixels.hpp"
#include "draw/text_layout.hpp"
#include "draw/typeface.hpp"
#include "files/utf8.hpp"

namespace scene {

struct LabelNode::Layout : detail::TextLayout {};

struct LabelNode::Glyphs {
    double pixelsPerEm = 0;
    std::vector<detail::GlyphPicture> pictures;
};

LabelNode::LabelNode(Font font, std::string_view text) : font_(std::move(font)) { setText(text); }

template <class T>
void LabelNode::change(T& member, T value) {
    if (member == value) return;
    member = std::move(value);
    layout_.reset();
    detail::NodeLinks::unsettle(*this);
}

void LabelNode::setText(std::string_view text) {
    detail::require(detail::isValidUtf8(text), "setText: text", "must be valid UTF-8");
    change(text_, std::string(text));
}

void LabelNode::setFont(Font font) {
    font_ = std::move(font);
    layout_.reset();
    detail::NodeLinks::unsettle(*this);
}

void LabelNode::setFontSize(double size) { change(fontSize_, detail::notNegative(size, "setFontSize: size")); }
void LabelNode::setFontColor(const Color& color) { fontColor_ = detail::finite(color, "setFontColor: color"); }
void LabelNode::setHorizontalAlignmentMode(HorizontalAlignmentMode mode) { change(horizontal_, mode); }

void LabelNode::setVerticalAlignmentMode(VerticalAlignmentMode mode) {
    vertical_ = mode;
    detail::NodeLinks::unsettle(*this);
}

void LabelNode::setLineBreakMode(LineBreakMode mode) { change(lineBreakMode_, mode); }

void LabelNode::setNumberOfLines(int count) {
    detail::notNegative(count, "setNumberOfLines: count");
    change(numberOfLines_, count);
}

void LabelNode::setPreferredMaxLayoutWidth(double width) {
    change(maxWidth_, detail::notNegative(width, "setPreferredMaxLayoutWidth: width"));
}

const LabelNode::Layout& LabelNode::layout() const {
    if (layout_) return *layout_;
    const detail::TextRules rules{.maxLines = numberOfLines_,
                                  .maxWidth = fontSize_ > 0 ? maxWidth_ / fontSize_ : 0,
                                  .breaksAtWords = lineBreakMode_ != LineBreakMode::CharWrapping,
                                  .showsEllipsis = lineBreakMode_ == LineBreakMode::TruncatingTail,
                                  .alignment = std::array{0.5, 0.0, 1.0}.at(static_cast<std::size_t>(horizontal_))};
    layout_ = std::make_shared<Layout>(Layout{detail::layOutText(text_, font_, rules)});
    glyphs_.reset();
    return *layout_;
}

Transform LabelNode::placement() const {
    const Rect ink = layout().bounds;
    const double origin = std::array{0.0, ink.midY(), ink.maxY(), ink.minY()}.at(static_cast<std::size_t>(vertical_));
    return Transform::place({0, -origin * fontSize_}, 0, {fontSize_, fontSize_});
}

std::optional<Rect> LabelNode::contentBounds() const {
    return text_.empty() ? std::nullopt : std::optional(placement().apply(layout().bounds));
}

void LabelNode::paint(detail::Painter& painter) const {
    const Rect roomy = layout().bounds.insetBy(-1, -1);
    if (painter.isMeasuring()) return painter.reaches(placement().apply(roomy));
    const Transform toTarget = painter.transform * placement();
    if (!painter.shows(toTarget.apply(roomy))) return;
    const double scale = detail::rasterScale(std::max(painter.scale().x, painter.scale().y));
    if (!glyphs_ || glyphs_->pixelsPerEm != fontSize_ * scale) {
        Glyphs made{fontSize_ * scale, {}};
        for (const auto& [face, glyph, origin] : layout().glyphs) {
            detail::GlyphPicture picture = face->picture(glyph, made.pixelsPerEm);
            picture.box.origin += origin;
            if (picture.texture.page) made.pictures.push_back(std::move(picture));
        }
        glyphs_ = std::make_shared<Glyphs>(std::move(made));
    }

    const Color tint = detail::tintOf(color(), colorBlendFactor());
    const detail::Rgba ink = detail::premultiplied(
        {fontColor_.r * tint.r, fontColor_.g * tint.g, fontColor_.b * tint.b, fontColor_.a}, painter.alpha);
    // Small text that is drawn pixel for pixel is sharper on whole pixels.
    const bool snaps =
        toTarget.b == 0 && toTarget.c == 0 && std::abs(toTarget.a - std::round(glyphs_->pixelsPerEm)) < 1e-6;
    for (const auto& [texture, box] : glyphs_->pictures) {
        Transform place = toTarget * detail::fromUnitSquare(box);
        if (snaps) place.ty += std::round(toTarget.ty) - toTarget.ty;
        if (snaps && glyphs_->pixelsPerEm < 20)
            place = {place.a, 0, 0, place.d, std::round(place.tx), std::round(place.ty)};
        painter.picture(texture, place, {ink, blendMode()});
    }
}

}  // namespace scene
