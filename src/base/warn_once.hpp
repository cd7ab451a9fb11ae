#pragma once

#include <string>

namespace scene::detail {

/// Logs `message`, unless the program has done so before. Any thread may call it.
void warnOnceEver(std::string message);

}  // namespace scene::detail
