#include "time/precise_wait.hpp"

#include <algorithm>
#include <scene/time/duration.hpp>
#include <scene/time/time_source.hpp>

namespace scene::detail {

using namespace std::chrono_literals;

PreciseWait::PreciseWait() { oversleeps_.fill(150us); }

Duration PreciseWait::margin() const {
    auto sorted = oversleeps_;
    std::ranges::sort(sorted);
    // Cover nine sleeps in ten, unless that means spinning long after a typical one: a busy machine must not make
    // the wait burn a core.
    const Duration typical = sorted[sorted.size() / 2];
    return std::min({sorted[sorted.size() * 9 / 10] + 30us, typical + 150us, Duration(2ms)});
}

void PreciseWait::until(Duration deadline, TimeSource& coarse) {
    const Duration wake = deadline - margin();
    if (coarse.now() < wake) {
        coarse.sleepUntil(wake);
        oversleeps_[sleeps_++ % oversleeps_.size()] = std::max(coarse.now() - wake, Duration{});
    }
    while (coarse.now() < deadline) {
    }
}

}  // namespace scene::detail
