// IMA ADPCM as Apple packs it in CAF files, which libsndfile does not read.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "audio/caf.hpp"
#include "audio/decoder.hpp"
#include "audio/sound_format.hpp"
#include "files/read_file.hpp"

namespace scene::detail {
namespace {

/// A packet of one channel is two bytes of state, and then four bits a frame.
constexpr std::int64_t imaPacketBytes = 34;
constexpr std::int64_t imaPacketFrames = 64;

// The IMA's tables.
constexpr std::array imaIndexChanges{-1, -1, -1, -1, 2, 4, 6, 8};
constexpr std::array imaSteps{7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
                              25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
                              88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
                              307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
                              1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
                              3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
                              12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
constexpr int lastImaStep = imaSteps.size() - 1;

struct ImaChannel {
    /// A header keeps only the top nine bits of the value, so the running one is better where the two agree.
    void beginPacket(std::string_view header) {
        const auto bits = static_cast<std::uint16_t>(bigEndian(header));
        const int stored = static_cast<std::int16_t>(bits & 0xFF80U);
        const int storedIndex = std::min(bits & 0x7F, lastImaStep);
        if (storedIndex != index || std::abs(stored - value) > 0x7F) value = stored;
        index = storedIndex;
    }

    float next(unsigned code) {
        const int step = imaSteps.at(index);
        int change = step / 8;
        for (const unsigned bit : {4U, 2U, 1U}) change += (code & bit) != 0 ? step / static_cast<int>(4 / bit) : 0;
        value = std::clamp((code & 8U) != 0 ? value - change : value + change, -32'768, 32'767);
        index = std::clamp(index + imaIndexChanges.at(code & 7U), 0, lastImaStep);
        return static_cast<float>(value) / 32'768;
    }

    int value = 0;
    int index = -1;
};

class Ima4Decoder final : public Decoder {
public:
    explicit Ima4Decoder(const Caf& caf) : data_(caf.data) {
        checkLayout(caf.sampleRate, caf.channels);
        sampleRate = std::llround(caf.sampleRate);
        channels = caf.channels;
        frames = std::ssize(data_) / (imaPacketBytes * channels) * imaPacketFrames;
        if (caf.validFrames > 0) frames = std::min(frames, caf.validFrames.value_or(0));
        states_.resize(channels);
        packet_.resize(imaPacketFrames * channels);
    }

private:
    std::size_t read(std::span<float> samples) override {
        const std::int64_t count = std::min(std::ssize(samples) / channels, frames - next_);
        for (std::int64_t i = 0; i < count; ++i, ++next_) {
            if (next_ / imaPacketFrames != decoded_) decode(next_ / imaPacketFrames);
            std::copy_n(&packet_[next_ % imaPacketFrames * channels], channels, &samples[i * channels]);
        }
        return static_cast<std::size_t>(count);
    }

    bool seek(std::int64_t frame) override {
        next_ = std::min(frame, frames);
        return next_ == frame;
    }

    void decode(std::int64_t packet) {
        if (std::exchange(decoded_, packet) != packet - 1) std::ranges::fill(states_, ImaChannel{});
        for (std::int64_t channel = 0; channel < channels; ++channel) {
            const std::string_view bytes = data_.substr((packet * channels + channel) * imaPacketBytes, imaPacketBytes);
            states_[channel].beginPacket(bytes.substr(0, 2));
            for (std::int64_t i = 0; i < imaPacketFrames; ++i) {
                const unsigned pair = static_cast<unsigned char>(bytes[2 + i / 2]);
                packet_[i * channels + channel] = states_[channel].next(i % 2 == 0 ? pair % 16 : pair / 16);
            }
        }
    }

    std::string_view data_;
    std::vector<ImaChannel> states_;
    std::vector<float> packet_;
    std::int64_t decoded_ = -1;
    std::int64_t next_ = 0;
};

}  // namespace

std::unique_ptr<Decoder> openIma4(std::string_view bytes) {
    return std::make_unique<Ima4Decoder>(Caf::parse(bytes).value_or(Caf{}));
}

}  // namespace scene::detail
