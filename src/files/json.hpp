#pragma once

#include <string_view>

#include "files/plist.hpp"

namespace scene::detail {

/// JSON, as the values of a property list. Throws BadData.
Plist parseJson(std::string_view text);

}  // namespace scene::detail
