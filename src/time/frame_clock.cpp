#include <scene/time/duration.hpp>
#include <scene/time/frame_clock.hpp>

#include "time/ticks.hpp"

namespace scene {

DeltaPolicy DeltaPolicy::adventure(Duration threshold, Duration fallback) {
    return {detail::notNegative(threshold, "DeltaPolicy::adventure: threshold"),
            detail::finiteLength(fallback, "DeltaPolicy::adventure: fallback")};
}

DeltaPolicy DeltaPolicy::cap(Duration max) { return {detail::notNegative(max, "DeltaPolicy::cap: max"), max}; }

DeltaPolicy DeltaPolicy::none() { return cap(Duration::forever()); }

Duration FrameClock::tick(Duration currentTime) {
    const Duration gap = currentTime - previous_;
    rebase(currentTime);
    return gap < Duration{} ? Duration{} : policy_.apply(gap);
}

void FrameClock::rebase(Duration currentTime) { previous_ = detail::finite(currentTime, "FrameClock: currentTime"); }

}  // namespace scene
