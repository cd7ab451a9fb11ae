#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/font.hpp>
#include <scene/graph/node.hpp>
#include <scene/nodes/tinted_node.hpp>
#include <string>
#include <string_view>

namespace scene {

enum class HorizontalAlignmentMode : std::uint8_t { Center, Left, Right };
/// All but `Baseline` go by the ink. Of several lines, the baseline is the last one's.
enum class VerticalAlignmentMode : std::uint8_t { Baseline, Center, Top, Bottom };
/// Lines break between words, or with `CharWrapping` anywhere. `TruncatingTail` ends cut text in an ellipsis.
enum class LineBreakMode : std::uint8_t { WordWrapping, CharWrapping, TruncatingTail };

/// Text, set from left to right. Its frame is the same with and without a display, and it is sharp at any scale.
class LabelNode : public TintedNode {
public:
    explicit LabelNode(std::string_view text = {}) : LabelNode(Font(), text) {}
    explicit LabelNode(Font font, std::string_view text = {});

    /// UTF-8. Throws std::invalid_argument if it is not.
    [[nodiscard]] const std::string& text() const { return text_; }
    void setText(std::string_view text);
    [[nodiscard]] Font font() const { return font_; }
    void setFont(Font font);
    [[nodiscard]] const std::string& fontName() const { return font_.name(); }
    void setFontName(std::string_view name) { setFont(Font(name)); }
    /// The height of an em, in points; 32 by default.
    [[nodiscard]] double fontSize() const { return fontSize_; }
    void setFontSize(double size);
    /// White by default.
    [[nodiscard]] Color fontColor() const { return fontColor_; }
    void setFontColor(const Color& color);

    /// `Center` and `Baseline` by default.
    [[nodiscard]] HorizontalAlignmentMode horizontalAlignmentMode() const { return horizontal_; }
    void setHorizontalAlignmentMode(HorizontalAlignmentMode mode);
    [[nodiscard]] VerticalAlignmentMode verticalAlignmentMode() const { return vertical_; }
    void setVerticalAlignmentMode(VerticalAlignmentMode mode);
    /// The most lines; 0 means any number. With 1, the default, a newline shows as a space.
    [[nodiscard]] int numberOfLines() const { return numberOfLines_; }
    void setNumberOfLines(int count);
    /// The width at which lines break; 0, the default, means none.
    [[nodiscard]] double preferredMaxLayoutWidth() const { return maxWidth_; }
    void setPreferredMaxLayoutWidth(double width);
    /// `TruncatingTail` by default.
    [[nodiscard]] LineBreakMode lineBreakMode() const { return lineBreakMode_; }
    void setLineBreakMode(LineBreakMode mode);

protected:
    [[nodiscard]] Ptr<Node> clone() const override { return std::make_shared<LabelNode>(*this); }
    [[nodiscard]] std::optional<Rect> contentBounds() const override;

private:
    struct Layout;
    struct Glyphs;

    void paint(detail::Painter& painter) const override;
    [[nodiscard]] const Layout& layout() const;
    /// From the layout's ems to the node's points.
    [[nodiscard]] Transform placement() const;
    template <class T>
    void change(T& member, T value);

    std::string text_;
    Font font_;
    double fontSize_ = 32;
    Color fontColor_ = Color::white;
    double maxWidth_ = 0;
    int numberOfLines_ = 1;
    HorizontalAlignmentMode horizontal_ = HorizontalAlignmentMode::Center;
    VerticalAlignmentMode vertical_ = VerticalAlignmentMode::Baseline;
    LineBreakMode lineBreakMode_ = LineBreakMode::TruncatingTail;
    mutable Ptr<const Layout> layout_;
    mutable Ptr<const Glyphs> glyphs_;
};

}  // namespace scene
