#pragma once

#include <cstddef>

namespace scene::detail {

/// Asks the processor to start loading `size` bytes. Does nothing where the compiler has no way to ask.
inline void prefetch([[maybe_unused]] const void* address, [[maybe_unused]] std::size_t size = 1) {
#ifdef __GNUC__
    const char* const first = static_cast<const char*>(address);
    for (std::size_t offset = 0; offset < size; offset += 64) __builtin_prefetch(first + offset);
    if (size > 1) __builtin_prefetch(first + size - 1);
#endif
}

}  // namespace scene::detail
