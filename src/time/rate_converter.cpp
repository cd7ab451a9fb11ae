#include <cstdint>
#include <numeric>
#include <scene/time/rate.hpp>
#include <scene/time/rate_converter.hpp>
#include <stdexcept>

#include "base/check.hpp"
#include "time/ticks.hpp"

namespace scene {
namespace {

/// The numerator of a / b in lowest terms.
std::uint64_t ratioTerm(Rate a, Rate b) {
    const auto first = static_cast<std::uint64_t>(a.numerator() / std::gcd(a.numerator(), b.numerator()));
    const auto second = static_cast<std::uint64_t>(b.denominator() / std::gcd(a.denominator(), b.denominator()));
    const auto product = detail::multiplyDivide(first, second, 0, 1);
    if (!product) detail::reject("RateConverter: the ratio of from and to", "must have terms that fit in 64 bits");
    return product->whole;
}

}  // namespace

RateConverter::RateConverter(Rate from, Rate to) : multiplier_(ratioTerm(to, from)), divisor_(ratioTerm(from, to)) {}

std::uint64_t RateConverter::advance(std::uint64_t ticks) {
    const auto result = detail::multiplyDivide(ticks, multiplier_, remainder_, divisor_);
    if (!result) throw std::overflow_error("RateConverter::advance: ticks converts to more than 64 bits hold");
    remainder_ = result->remainder;
    return result->whole;
}

}  // namespace scene
