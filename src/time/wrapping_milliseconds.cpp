#include <cstdint>
#include <scene/time/duration.hpp>
#include <scene/time/wrapping_milliseconds.hpp>

#include "time/ticks.hpp"

namespace scene {

Duration WrappingMilliseconds::extend(std::uint32_t reading) {
    const std::uint32_t gap = reading - previous_.value_or(reading);
    previous_ = reading;
    if (gap <= 0x80000000U) total_ += detail::millisecond * gap;
    return total_;
}

}  // namespace scene
