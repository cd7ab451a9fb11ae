#pragma once

#include <cstdint>
#include <optional>
#include <scene/time/duration.hpp>

namespace scene {

/// Extends a 32-bit millisecond clock, which wraps every 49.7 days, into one that does not.
class WrappingMilliseconds {
public:
    /// The time since the first reading. Readings must come less than 24.8 days apart: a longer gap looks like a
    /// step backwards, which adds no time and becomes the new base.
    Duration extend(std::uint32_t reading);

private:
    std::optional<std::uint32_t> previous_;
    Duration total_;
};

}  // namespace scene
