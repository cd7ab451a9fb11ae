#include <algorithm>
#include <cstdint>
#include <scene/time/duration.hpp>
#include <scene/time/fixed_step.hpp>
#include <scene/time/rate.hpp>
#include <string_view>
#include <utility>

#include "time/frames.hpp"
#include "time/ticks.hpp"

namespace scene {

FixedStep::FixedStep(Rate rate) : rate_(detail::frameRate(rate, "FixedStep: rate")) {}

std::int64_t FixedStep::advance(Duration delta) {
    constexpr std::string_view what = "FixedStep::advance: delta";
    elapsed_ = detail::finite(elapsed_ + detail::notNegative(delta, what), what);
    auto steps = static_cast<std::int64_t>(std::min(elapsed_.seconds() * rate_.perSecond(), 0x1p63 - 1024));
    while (rate_.periods(steps) > elapsed_) --steps;
    while (rate_.periods(steps + 1) <= elapsed_) ++steps;
    return steps - std::exchange(steps_, steps);
}

double FixedStep::fraction() const {
    const Duration last = rate_.periods(steps_);
    return (elapsed_ - last) / (rate_.periods(steps_ + 1) - last);
}

}  // namespace scene
