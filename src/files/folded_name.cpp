#include "files/folded_name.hpp"

#include <array>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "files/utf8.hpp"

namespace scene::detail {
namespace {

struct Mark {
    char32_t mark;
    std::u32string_view plain;
    std::u32string_view marked;
};

constexpr std::array<Mark, 9> marks{{
    {0x300, U"aeiou", U"àèìòù"},
    {0x301, U"aeiouy", U"áéíóúý"},
    {0x302, U"aeiou", U"âêîôû"},
    {0x303, U"ano", U"ãñõ"},
    {0x308, U"aeiouy", U"äëïöüÿ"},
    {0x30A, U"a", U"å"},
    {0x327, U"c", U"ç"},
    {0x3099, U"うかきくけこさしすせそたちつてとはひふへほウカキクケコサシスセソタチツテトハヒフヘホ",
     U"ゔがぎぐげござじずぜぞだぢづでどばびぶべぼヴガギグゲゴザジズゼゾダヂヅデドバビブベボ"},
    {0x309A, U"はひふへほハヒフヘホ", U"ぱぴぷぺぽパピプペポ"},
}};

void append(std::u32string& text, char32_t letter) {
    for (const auto& [mark, plain, marked] : marks) {
        if (letter != mark || text.empty() || plain.find(text.back()) == std::u32string_view::npos) continue;
        text.back() = marked[plain.find(text.back())];
        return;
    }
    text += letter;
}

}  // namespace

std::u32string withMarksJoined(std::u32string_view text) {
    std::u32string joined;
    for (const char32_t letter : text) append(joined, letter);
    return joined;
}

std::string foldedName(std::string_view name) {
    if (!isValidUtf8(name)) return lowercase(name);
    std::u32string folded = withMarksJoined(decodeUtf8(lowercase(name)));
    for (char32_t& letter : folded) {
        if (letter >= U'À' && letter <= U'Þ' && letter != U'×') letter += U'à' - U'À';
    }
    return encodeUtf8(folded);
}

}  // namespace scene::detail
