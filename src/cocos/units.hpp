#pragma once

#include <string_view>

#include "base/check.hpp"

namespace scene::detail {

/// From 0 to 255, to from 0 to 1.
inline double fromByte(double value, std::string_view what) {
    if (notNegative(value, what) > 255) reject(what, "must be at most 255", value);
    return value / 255;
}

}  // namespace scene::detail
