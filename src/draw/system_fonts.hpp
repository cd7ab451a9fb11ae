#pragma once

#include <scene/base/ptr.hpp>
#include <string_view>

#include "draw/typeface.hpp"

// The fonts that are installed, through fontconfig. Each call gives null if there is no such font.
namespace scene::detail {

/// Warns once if the system has no font at all.
Ptr<Typeface> defaultTypeface();
Ptr<Typeface> installedTypeface(std::string_view name);
Ptr<Typeface> typefaceWith(char32_t character);

}  // namespace scene::detail
