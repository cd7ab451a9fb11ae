#pragma once

#include <cstddef>
#include <cstdint>

namespace scene::detail {

/// Asks the processor to start loading the bytes around `address`, which need not be valid.
/// Does nothing where the compiler has no way to ask.
inline void prefetchAround([[maybe_unused]] const void* address, [[maybe_unused]] std::size_t before,
                           [[maybe_unused]] std::size_t after) {
#ifdef __GNUC__
    const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(address) - before;
    // NOLINTBEGIN(performance-no-int-to-ptr): a pointer may not leave its object, but a hint may.
#pragma GCC unroll 8
    for (std::size_t offset = 0; offset < before + after; offset += 64) {
        __builtin_prefetch(reinterpret_cast<const void*>(first + offset));
    }
    __builtin_prefetch(reinterpret_cast<const void*>(first + before + after - 1));
    // NOLINTEND(performance-no-int-to-ptr)
#endif
}

inline void prefetch(const void* address, std::size_t size) { prefetchAround(address, 0, size); }

}  // namespace scene::detail
