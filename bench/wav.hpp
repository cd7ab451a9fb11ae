#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <scene/base/geometry.hpp>
#include <string>

// Makes sound files, for the benchmarks and the tests.
namespace support {

inline std::string littleEndian(std::uint64_t value, unsigned width) {
    std::string bytes;
    for (unsigned i = 0; i < width; ++i) bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

struct WavFormat {
    std::uint64_t rate = 48'000;
    std::uint64_t channels = 1;
    unsigned bits = 16;
    bool isFloat = false;
};

/// `wave` is given the time in seconds, and all channels get the same.
inline std::string wavOf(double seconds, const std::function<double(double)>& wave, WavFormat format = {}) {
    const auto [rate, channels, bits, isFloat] = format;
    std::string data;
    for (std::int64_t i = 0; i < std::llround(seconds * static_cast<double>(rate)); ++i) {
        const double value = wave(static_cast<double>(i) / static_cast<double>(rate));
        auto word = static_cast<std::uint64_t>(std::llround(std::ldexp(value, static_cast<int>(bits) - 1)) +
                                               (bits == 8 ? 128 : 0));
        if (isFloat)
            word = bits == 64 ? std::bit_cast<std::uint64_t>(value)
                              : std::bit_cast<std::uint32_t>(static_cast<float>(value));
        for (std::uint64_t channel = 0; channel < channels; ++channel) data += littleEndian(word, bits / 8);
    }
    return "RIFF" + littleEndian(36 + data.size(), 4) + "WAVEfmt " + littleEndian(16, 4) +
           littleEndian(isFloat ? 3 : 1, 2) + littleEndian(channels, 2) + littleEndian(rate, 4) +
           littleEndian(rate * channels * bits / 8, 4) + littleEndian(channels * bits / 8, 2) + littleEndian(bits, 2) +
           "data" + littleEndian(data.size(), 4) + data;
}

inline std::function<double(double)> tone(double pitch, double level = 0.5) {
    return [=](double time) { return level * std::sin(2 * scene::pi * pitch * time); };
}

}  // namespace support
