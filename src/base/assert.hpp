#pragma once

namespace scene::detail {

/// Names the place on standard error, and aborts.
[[noreturn]] void assertionFailed(const char* condition, const char* file, int line);

#ifdef SCENE_ASSERTIONS
inline constexpr bool checksAssertions = true;
#else
inline constexpr bool checksAssertions = false;
#endif

}  // namespace scene::detail

/// For the library's own invariants, never for what a game passes in. The Meson option `assertions` switches it on.
#define SCENE_ASSERT(condition)                        \
    (!::scene::detail::checksAssertions || (condition) \
         ? void()                                      \
         : ::scene::detail::assertionFailed(#condition, __FILE__, __LINE__))
