#pragma once

#include <scene/base/ptr.hpp>
#include <string_view>

#include "draw/typeface.hpp"

// Fonts by name, through fontconfig. Each call gives null if there is no such font.
namespace scene::detail {

/// Warns once if the system has no font at all.
Ptr<Typeface> defaultTypeface();
Ptr<Typeface> installedTypeface(std::string_view name);
/// Among the font files on the search path. Throws LoadError.
Ptr<Typeface> shippedTypeface(std::string_view name);
/// An installed one, which lives as long as the program.
Typeface* typefaceWith(char32_t character, bool inColor);

}  // namespace scene::detail
