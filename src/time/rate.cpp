#include <cstdint>
#include <numeric>
#include <ostream>
#include <scene/time/duration.hpp>
#include <scene/time/rate.hpp>

#include "base/check.hpp"
#include "time/ticks.hpp"

namespace scene {

Rate::Rate(std::int64_t numerator, std::int64_t denominator) : numerator_(numerator), denominator_(denominator) {
    detail::positive(static_cast<double>(numerator), "Rate: numerator");
    detail::positive(static_cast<double>(denominator), "Rate: denominator");
    const std::int64_t common = std::gcd(numerator, denominator);
    numerator_ /= common;
    denominator_ /= common;
}

double Rate::perSecond() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }

Duration Rate::periods(std::int64_t count) const {
    detail::notNegative(static_cast<double>(count), "Rate::periods: count");
    const auto divisor = static_cast<std::uint64_t>(numerator_);
    const auto seconds =
        detail::multiplyDivide(static_cast<std::uint64_t>(count), static_cast<std::uint64_t>(denominator_), 0, divisor);
    if (!seconds || seconds->whole >= Duration::forever().ticks() / Duration::ticksPerSecond)
        return Duration::forever();
    const auto rest = detail::multiplyDivide(seconds->remainder, Duration::ticksPerSecond, divisor / 2, divisor);
    return Duration::fromTicks(
        static_cast<std::int64_t>(seconds->whole * Duration::ticksPerSecond + rest.value_or(detail::Quotient{}).whole));
}

std::ostream& operator<<(std::ostream& out, Rate value) {
    out << value.numerator();
    if (value.denominator() != 1) out << '/' << value.denominator();
    return out << " Hz";
}

}  // namespace scene
