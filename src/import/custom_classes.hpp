#pragma once

#include <optional>
#include <scene/import/register_class.hpp>
#include <string_view>

namespace scene::detail {

/// `name` may have a Swift module's in front.
std::optional<CustomClass> customClass(std::string_view name);

}  // namespace scene::detail
