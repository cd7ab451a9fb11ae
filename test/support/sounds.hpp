#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <scene/audio.hpp>
#include <span>
#include <string>
#include <vector>

#include "../../bench/wav.hpp"
#include "support/stage.hpp"

namespace support {

/// A view whose sound is captured. "level" is a second of 0.25, "tick" is one sample, and "tone" a second of 400 Hz.
struct Heard : Stage {
    Heard() {
        folder.write("level.wav", wavOf(1, [](double) { return 0.25; }));
        folder.write("tick.wav", wavOf(1 / 48'000.0, [](double) { return 0.5; }));
        folder.write("tone.wav", wavOf(1, tone(400), {.rate = 22'050}));
    }
    Heard(const Heard&) = delete;
    Heard& operator=(const Heard&) = delete;
    ~Heard() {
        for (const AudioBus& bus : {AudioBus::master(), AudioBus::music(), AudioBus::effects()}) {
            bus.setVolume(1);
            bus.setMuted(false);
            bus.setPaused(false);
            bus.stopAll();
        }
    }

    [[nodiscard]] double at(double time, std::size_t side = 0) const {
        const std::size_t index = 2 * std::llround(time * 48'000) + side;
        return index < capture.samples().size() ? capture.samples()[index] : notANumber;
    }

    /// The most that the left side differs from `wave` between two times.
    [[nodiscard]] double errorFrom(const std::function<double(double)>& wave, double from, double to) const {
        double worst = 0;
        for (std::int64_t i = std::llround(from * 48'000); i < std::llround(to * 48'000); ++i) {
            const double time = static_cast<double>(i) / 48'000;
            const double error = std::abs(at(time) - wave(time));
            worst = std::isnan(error) ? infinity : std::max(worst, error);
        }
        return worst;
    }

    Folder folder;
    AudioCapture capture{view};
};

}  // namespace support
