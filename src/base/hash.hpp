#pragma once

#include <cstdint>

namespace scene::detail {

inline constexpr std::uint64_t goldenGamma = 0x9E3779B97F4A7C15;

/// SplitMix64's output function: every bit of the input reaches every bit of the result.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
    return value ^ (value >> 31U);
}

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
    return scramble(hash + goldenGamma * (value + 1));
}

}  // namespace scene::detail
