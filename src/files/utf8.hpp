#pragma once

#include <string>
#include <string_view>

namespace scene::detail {

inline constexpr char32_t replacementCharacter = 0xFFFD;

/// Each byte that is not part of a well-formed sequence becomes U+FFFD.
std::u32string decodeUtf8(std::string_view text);
/// A surrogate, or a value beyond Unicode, becomes U+FFFD.
std::string encodeUtf8(std::u32string_view text);
inline bool isValidUtf8(std::string_view text) { return encodeUtf8(decodeUtf8(text)) == text; }

}  // namespace scene::detail
