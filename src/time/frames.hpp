#pragma once

#include <algorithm>
#include <cstdint>
#include <scene/time/duration.hpp>
#include <scene/time/rate.hpp>
#include <string_view>

#include "base/check.hpp"
#include "time/ticks.hpp"

namespace scene::detail {

/// Checks that a period of `rate` is a length that ticks can count.
inline Rate frameRate(Rate rate, std::string_view what) {
    require(rate.perSecond() <= Duration::ticksPerSecond, what, "must be at most 705,600,000 a second");
    require(rate.periods(1) != Duration::forever(), what, "is too low to count");
    return rate;
}

inline Rate simulationRate(Rate rate, std::string_view what) {
    require(rate.perSecond() >= 1 && rate.perSecond() <= 10'000, what, "must be from 1 to 10,000 a second");
    return rate;
}

/// Cuts `length` into frames at `rate`, the last of them short if need be, and calls `frame(delta)` for each until
/// it returns false. A length of zero is one frame.
template <class Frame>
void forEachFrame(Duration length, Rate rate, Frame frame) {
    finiteLength(length, "advance: duration");
    frameRate(rate, "advance: rate");
    Duration done;
    std::int64_t count = 0;
    do {
        const Duration end = std::min(rate.periods(++count), length);
        if (!frame(end - done)) return;
        done = end;
    } while (done < length);
}

}  // namespace scene::detail
