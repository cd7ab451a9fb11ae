#pragma once

#include <string>
#include <string_view>

namespace scene::detail {

/// Joins marks that are stored apart to the small Latin-1 letters and the kana before them.
std::u32string withMarksJoined(std::u32string_view text);
/// The same for names that a Mac takes as one: in lower case, and with marks joined.
std::string foldedName(std::string_view name);

}  // namespace scene::detail
