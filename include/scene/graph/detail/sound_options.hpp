#pragma once

#include <cstdint>

namespace scene::detail {

/// Games give an `AudioBus`, from <scene/audio.hpp>.
struct BusRef {
    enum Index : std::uint8_t { Master, Music, Effects, Count };
    friend bool operator==(const BusRef&, const BusRef&) = default;

    Index index = Effects;
};

/// `Action::SoundOptions`. It has no destructor, so it is safe inside `co_await` with g++ 12.
struct SoundOptions {
    /// Not negative. What is heard is limited to 1.
    double volume = 1;
    /// From -1, the left, to 1.
    double pan = 0;
    /// 2 is twice as fast, and an octave up.
    double rate = 1;
    /// The action lasts as long as the sound does at that rate.
    bool waitForCompletion = false;
    /// `AudioBus::effects()` by default.
    BusRef bus{};
};

}  // namespace scene::detail
