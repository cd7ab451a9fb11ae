#include "files/utf8.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace scene::detail {
namespace {

bool isScalar(char32_t code) { return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF); }

std::size_t encodedLength(char32_t code) {
    if (code < 0x80) return 1;
    if (code < 0x800) return 2;
    return code < 0x10000 ? 3 : 4;
}

/// Takes one character from the front of `text`.
char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    char32_t code = lead & (0x7FU >> length);
    std::size_t used = 1;
    for (; used < length && used < text.size() && (static_cast<unsigned char>(text[used]) & 0xC0U) == 0x80; ++used) {
        code = code << 6U | (static_cast<unsigned char>(text[used]) & 0x3FU);
    }
    const bool isWhole = length == 0 || (length > 1 && used == length && encodedLength(code) == length);
    const bool isGood = isWhole && isScalar(code);
    text.remove_prefix(isGood ? used : 1);
    return isGood ? code : replacementCharacter;
}

}  // namespace

std::u32string decodeUtf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += takeCharacter(text);
    return characters;
}

std::string encodeUtf8(std::u32string_view text) {
    constexpr std::array<char32_t, 5> leads{0, 0, 0xC0, 0xE0, 0xF0};
    std::string bytes;
    for (const char32_t given : text) {
        const char32_t code = isScalar(given) ? given : replacementCharacter;
        const std::size_t length = encodedLength(code);
        bytes += static_cast<char>(leads.at(length) | code >> (6 * (length - 1)));
        for (std::size_t left = length - 1; left > 0; --left) {
            bytes += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
        }
    }
    return bytes;
}

}  // namespace scene::detail
