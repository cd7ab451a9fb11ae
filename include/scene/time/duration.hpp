#pragma once

#include <chrono>
#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <limits>

namespace scene {

/// Seconds, as handed to hooks and callbacks.
using TimeInterval = double;

/// A length of time, or a clock reading: a whole number of ticks of 1/705,600,000 s. Zero by default.
///
/// A tick divides a millisecond, and a frame at 24, 30, 50, 60, 75, 90, 120, 144 and 240 Hz, so sums of those are
/// exact. Arithmetic that overflows gives `forever()`, or its negative, and `forever()` absorbs what is added to it.
class Duration {
public:
    static constexpr std::int64_t ticksPerSecond = 705'600'000;

    constexpr Duration() = default;
    /// The nearest tick. Throws std::invalid_argument for NaN, an infinity, or more than 200 years either way.
    Duration(double seconds);
    template <class Rep, class Period>
    Duration(std::chrono::duration<Rep, Period> value)
        : Duration(static_cast<double>(value.count()) * Period::num / Period::den) {
        if constexpr (std::integral<Rep>) {
            ticks_ = exactTicks(static_cast<std::int64_t>(value.count()), Period::num, Period::den);
        }
    }
    constexpr Duration(const Duration&) = default;
    constexpr Duration& operator=(const Duration&) & = default;

    [[nodiscard]] static constexpr Duration fromTicks(std::int64_t ticks) {
        Duration result;
        result.ticks_ = ticks < -largest ? -largest : ticks;
        return result;
    }
    /// Later than every other time. Its `seconds()` is infinite.
    [[nodiscard]] static constexpr Duration forever() { return fromTicks(largest); }

    [[nodiscard]] constexpr std::int64_t ticks() const { return ticks_; }
    [[nodiscard]] constexpr double seconds() const {
        const auto value = static_cast<double>(ticks_);
        return isEndless() ? value * std::numeric_limits<double>::infinity() : value / ticksPerSecond;
    }

    friend constexpr Duration operator+(Duration a, Duration b) {
        if (a.isEndless()) return a;
        if (b.isEndless()) return b;
        if (b.ticks_ > 0 && a.ticks_ > largest - b.ticks_) return forever();
        if (b.ticks_ < 0 && a.ticks_ < -largest - b.ticks_) return -forever();
        return fromTicks(a.ticks_ + b.ticks_);
    }
    friend constexpr Duration operator-(Duration a) { return fromTicks(-a.ticks_); }
    friend constexpr Duration operator-(Duration a, Duration b) { return a + -b; }
    /// To the nearest tick, and exact for whole factors. Throws std::invalid_argument if `factor` is not finite.
    friend Duration operator*(Duration a, double factor) { return a.times(factor); }
    friend Duration operator*(double factor, Duration a) { return a.times(factor); }
    /// To the nearest tick. Throws std::invalid_argument if `divisor` is zero or not finite.
    friend Duration operator/(Duration a, double divisor) { return a.over(divisor); }
    /// How many times `b` goes into `a`.
    friend double operator/(Duration a, Duration b) {
        return static_cast<double>(a.ticks_) / static_cast<double>(b.ticks_);
    }

    constexpr Duration& operator+=(Duration other) & { return *this = *this + other; }
    constexpr Duration& operator-=(Duration other) & { return *this = *this - other; }
    Duration& operator*=(double factor) & { return *this = times(factor); }
    Duration& operator/=(double divisor) & { return *this = over(divisor); }

    friend constexpr std::strong_ordering operator<=>(Duration, Duration) = default;

private:
    static constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

    static std::int64_t exactTicks(std::int64_t count, std::int64_t numerator, std::int64_t denominator);
    [[nodiscard]] constexpr bool isEndless() const { return ticks_ == largest || ticks_ == -largest; }
    [[nodiscard]] Duration times(double factor) const;
    [[nodiscard]] Duration over(double divisor) const;

    std::int64_t ticks_ = 0;
};

/// Writes "1.5 s" or "forever".
std::ostream& operator<<(std::ostream& out, Duration value);

}  // namespace scene
