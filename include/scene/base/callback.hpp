#pragma once

#include <scene/base/detail/function.hpp>

namespace scene {

/// Any callable that takes nothing. It may be move-only.
using Callback = detail::Function<void()>;

}  // namespace scene
