#include "draw/text_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/draw/font.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "draw/system_fonts.hpp"
#include "draw/typeface.hpp"
#include "files/folded_name.hpp"
#include "files/utf8.hpp"

namespace scene::detail {
namespace {

struct Letter {
    char32_t character = 0;
    Ptr<Typeface> face;
    unsigned glyph = 0;
    GlyphMetrics metrics;
};

using Line = std::vector<Letter>;

Letter letterFor(char32_t character, const Ptr<Typeface>& preferred) {
    Letter letter{character, preferred, preferred->glyphFor(character), {}};
    if (const Ptr<Typeface> other = letter.glyph == 0 ? typefaceWith(character) : nullptr) {
        letter = {character, other, other->glyphFor(character), {}};
    }
    letter.metrics = letter.face->metrics(letter.glyph);
    return letter;
}

/// How far `next` starts from where `previous` ended.
double kerningOf(const Letter& previous, const Letter& next) {
    return previous.face == next.face ? next.face->kerning(previous.glyph, next.glyph) : 0;
}

double widthOf(const Line& line) {
    double width = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        width += line[i].metrics.advance + (i > 0 ? kerningOf(line[i - 1], line[i]) : 0);
    }
    return width;
}

bool isUnseen(char32_t c) {
    const bool isControl = (c < U' ' && c != U'\n' && c != U'\t') || c == 0x7F;
    return isControl || (c >= 0x200B && c <= 0x200F) || (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
}

/// Chinese and Japanese break between any two characters, but closing marks start no line and opening ones end none.
bool mayBreak(char32_t before, char32_t after) {
    const auto isWide = [](char32_t c) { return (c >= 0x2E80 && c <= 0x9FFF) || (c >= 0xFF00 && c <= 0xFFEF); };
    if (before == U' ' || before == U'-') return true;
    if (std::u32string_view(U"、。，．！？」』）ー々っゃゅょッャュョ,.!?)").find(after) != std::u32string_view::npos)
        return false;
    if (std::u32string_view(U"「『（(").find(before) != std::u32string_view::npos) return false;
    return isWide(before) || isWide(after);
}

/// How many of `letters` go on the next line: at least one, unless a newline comes first.
std::size_t lineLength(std::span<const Letter> letters, double maxWidth, bool breaksAtWords) {
    double width = 0;
    std::size_t lastBreak = 0;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (letters[i].character == U'\n') return i;
        if (i > 0 && mayBreak(letters[i - 1].character, letters[i].character)) lastBreak = i;
        width += letters[i].metrics.advance + (i > 0 ? kerningOf(letters[i - 1], letters[i]) : 0);
        const bool overflows = maxWidth > 0 && width > maxWidth && i > 0 && letters[i].character != U' ';
        if (overflows) return breaksAtWords && lastBreak > 0 ? lastBreak : i;
    }
    return letters.size();
}

std::vector<Line> breakLines(std::span<const Letter> rest, const Letter& ellipsis, const TextRules& rules) {
    std::vector<Line> lines;
    for (bool isLast = false; !isLast;) {
        isLast = std::ssize(lines) + 1 == rules.maxLines;
        const std::size_t length =
            lineLength(rest, rules.maxWidth, rules.breaksAtWords && !(isLast && rules.showsEllipsis));
        Line& line = lines.emplace_back(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(length));
        if (length == rest.size()) break;
        rest = rest.subspan(length + (rest[length].character == U'\n' ? 1 : 0));
        while (!line.empty() && line.back().character == U' ') line.pop_back();
        if (!isLast || !rules.showsEllipsis) continue;
        line.push_back(ellipsis);
        while (line.size() > 1 && rules.maxWidth > 0 && widthOf(line) > rules.maxWidth) line.erase(line.end() - 2);
    }
    return lines;
}

Line lettersOf(std::string_view text, const Ptr<Typeface>& face, const TextRules& rules) {
    Line letters;
    for (const char32_t c : withMarksJoined(decodeUtf8(text))) {
        const bool isSpace = c == U'\t' || (c == U'\n' && rules.maxLines == 1);
        if (c == U'\n' && !isSpace) {
            letters.push_back({c, face, 0, {}});
        } else if (!isUnseen(c)) {
            letters.push_back(letterFor(isSpace ? U' ' : c, face));
        }
    }
    return letters;
}

}  // namespace

TextLayout layOutText(std::string_view text, const Font& font, const TextRules& rules) {
    if (text.empty()) return {};
    const Ptr<Typeface> face = font.typeface() ? font.typeface() : defaultTypeface();
    if (!face) return {};
    const std::vector<Line> lines = breakLines(lettersOf(text, face, rules), letterFor(U'…', face), rules);

    TextLayout layout;
    std::optional<Rect> ink;
    double widest = 0;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const Line& line = lines[row];
        const double width = widthOf(line);
        widest = std::max(widest, width);
        Vec2 pen{-width * rules.alignment, static_cast<double>(lines.size() - 1 - row) * face->lineHeight()};
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (i > 0) pen.x += line[i - 1].metrics.advance + kerningOf(line[i - 1], line[i]);
            if (line[i].metrics.ink.isEmpty()) continue;
            layout.glyphs.push_back({line[i].face, line[i].glyph, pen});
            const Rect box = line[i].metrics.ink.offsetBy(pen.x, pen.y);
            ink = ink ? ink->unionWith(box) : box;
        }
    }
    layout.bounds = {-widest * rules.alignment, ink ? ink->minY() : 0, widest, ink ? ink->height() : 0};
    return layout;
}

}  // namespace scene::detail
