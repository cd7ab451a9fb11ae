#pragma once

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <scene/time/duration.hpp>
#include <string_view>

#include "base/check.hpp"

// Arithmetic on ticks that neither overflows nor drifts.
namespace scene::detail {

inline constexpr Duration oneTick = Duration::fromTicks(1);
inline constexpr Duration sixtieth = Duration::fromTicks(Duration::ticksPerSecond / 60);
inline constexpr Duration millisecond = Duration::fromTicks(Duration::ticksPerSecond / 1000);

struct Quotient {
    std::uint64_t whole = 0;
    std::uint64_t remainder = 0;
};

/// (a × b + addend) / divisor, with 128 bits in between. None if the result needs more than 64.
std::optional<Quotient> multiplyDivide(std::uint64_t a, std::uint64_t b, std::uint64_t addend, std::uint64_t divisor);

/// The nearest whole number of ticks; endless beyond the range.
inline Duration nearestTicks(double ticks) {
    if (!(std::abs(ticks) < 0x1p63)) return ticks < 0 ? -Duration::forever() : Duration::forever();
    return Duration::fromTicks(std::llround(ticks));
}

inline double tickCount(Duration time) { return static_cast<double>(time.ticks()); }

inline Duration notNegative(Duration value, std::string_view what) {
    if (value < Duration{}) reject(what, "must not be negative", value.seconds());
    return value;
}

inline Duration finite(Duration value, std::string_view what) {
    finite(value.seconds(), what);
    return value;
}

/// Neither negative nor endless.
inline Duration finiteLength(Duration value, std::string_view what) { return finite(notNegative(value, what), what); }

}  // namespace scene::detail
