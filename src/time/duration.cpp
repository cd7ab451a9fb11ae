#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <ostream>
#include <scene/time/duration.hpp>

#include "base/check.hpp"
#include "time/ticks.hpp"

namespace scene {
namespace {

constexpr double longestSeconds = 200 * 365.25 * 24 * 3600;

bool isWhole(double value) { return std::abs(value) < 0x1p63 && value == std::trunc(value); }

std::uint64_t magnitude(std::int64_t value) {
    return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

/// a × b / divisor, to the nearest tick.
Duration scaled(std::int64_t a, std::int64_t b, std::int64_t divisor) {
    const auto result = detail::multiplyDivide(magnitude(a), magnitude(b), magnitude(divisor) / 2, magnitude(divisor));
    const Duration size = result && result->whole < magnitude(Duration::forever().ticks())
                              ? Duration::fromTicks(static_cast<std::int64_t>(result->whole))
                              : Duration::forever();
    return ((a < 0) != (b < 0)) != (divisor < 0) ? -size : size;
}

}  // namespace

Duration::Duration(double seconds) {
    if (std::abs(detail::finite(seconds, "Duration: seconds")) > longestSeconds) {
        detail::reject("Duration: seconds", "must be within 200 years", seconds);
    }
    // Whole seconds are converted apart, because their ticks can outgrow a double's 53 bits.
    const auto whole = static_cast<std::int64_t>(seconds);
    ticks_ = whole * ticksPerSecond + std::llround((seconds - static_cast<double>(whole)) * ticksPerSecond);
}

std::int64_t Duration::exactTicks(std::int64_t count, std::int64_t numerator, std::int64_t denominator) {
    if (numerator > largest / ticksPerSecond) return scaled(count, numerator, denominator).ticks_ * ticksPerSecond;
    return scaled(count, numerator * ticksPerSecond, denominator).ticks_;
}

Duration Duration::times(double factor) const {
    if (detail::finite(factor, "Duration: factor") == 0) return {};
    if (isEndless()) return factor < 0 ? -*this : *this;
    if (isWhole(factor)) return scaled(ticks_, static_cast<std::int64_t>(factor), 1);
    return detail::nearestTicks(static_cast<double>(ticks_) * factor);
}

Duration Duration::over(double divisor) const {
    detail::require(detail::finite(divisor, "Duration: divisor") != 0, "Duration: divisor", "must not be zero");
    if (isEndless()) return divisor < 0 ? -*this : *this;
    if (isWhole(divisor)) return scaled(ticks_, 1, static_cast<std::int64_t>(divisor));
    return detail::nearestTicks(static_cast<double>(ticks_) / divisor);
}

std::ostream& operator<<(std::ostream& out, Duration value) {
    return value == Duration::forever() ? out << "forever" : out << value.seconds() << " s";
}

}  // namespace scene
