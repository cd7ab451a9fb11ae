#include "time/ticks.hpp"

#include <cstdint>
#include <optional>

namespace scene::detail {

std::optional<Quotient> multiplyDivide(std::uint64_t a, std::uint64_t b, std::uint64_t addend, std::uint64_t divisor) {
    constexpr std::uint64_t half = 0xFFFFFFFF;
    const std::uint64_t lowCross = (a >> 32U) * (b & half) + (((a & half) * (b & half)) >> 32U);
    const std::uint64_t highCross = (a & half) * (b >> 32U) + (lowCross & half);
    std::uint64_t high = (a >> 32U) * (b >> 32U) + (lowCross >> 32U) + (highCross >> 32U);
    const std::uint64_t low = a * b + addend;
    if (low < addend) ++high;

    if (high == 0) return Quotient{low / divisor, low % divisor};
    if (high >= divisor) return std::nullopt;

    Quotient result{0, high};
    for (unsigned bit = 64; bit-- > 0;) {
        const bool carried = (result.remainder >> 63U) != 0;
        result.remainder = (result.remainder << 1U) | ((low >> bit) & 1U);
        result.whole <<= 1U;
        if (carried || result.remainder >= divisor) {
            result.remainder -= divisor;
            result.whole |= 1U;
        }
    }
    return result;
}

}  // namespace scene::detail
