#include "graph/warp.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <scene/graph/action.hpp>
#include <scene/time/duration.hpp>
#include <utility>

#include "graph/action_body.hpp"
#include "graph/motion.hpp"
#include "time/ticks.hpp"

namespace scene::detail {
namespace {

constexpr Footprint ownFootprint{0, 0, 1};

Duration atSpeed(Duration inner, double speed) {
    if (inner == Duration{} && speed > 0) return inner;
    return speed == 0 ? Duration::forever() : inner / speed;
}

Place inside(const Place& place) {
    Place inner = place.after(ownFootprint);
    inner.within = place.warp;
    return inner;
}

/// The first tick at which the curve has reached `goal`. It depends on the curve alone, never on frames.
Duration firstCrossing(const Timing& timing, Duration length, Duration goal) {
    constexpr int samples = 256;
    const auto hasReached = [&](Duration time) {
        return timing.ease(time / length) * tickCount(length) >= tickCount(goal);
    };
    Duration before;
    Duration after = length;
    for (int sample = 1; sample < samples; ++sample) {
        const Duration time = nearestTicks(tickCount(length) * sample / samples);
        if (hasReached(time)) {
            after = time;
            break;
        }
        before = time;
    }
    while (after - before > oneTick) {
        const Duration middle = before + Duration::fromTicks((after - before).ticks() / 2);
        (hasReached(middle) ? after : before) = middle;
    }
    return after;
}

/// Ticks since `start`. Only what begins with its warp can be pulled back before its own beginning.
double ticksSince(Duration start, const Warp* within, Duration now) {
    const double passed = within ? within->innerTicks(now) - tickCount(start) : tickCount(now - start);
    return within && start == Duration{} ? passed : std::max(passed, 0.0);
}

}  // namespace

double Timing::ease(double fraction) const noexcept {
    if (!curve || fraction <= 0 || fraction >= 1) return fraction;
    try {
        const double eased = curve(fraction);
        return std::isfinite(eased) ? eased : fraction;
    } catch (...) {
        return fraction;
    }
}

double Warp::innerTicks(Duration now) const {
    double ticks = ticksSince(start, outer, now) * timing->speed;
    if (!outer && endsAtLength) ticks = std::min(ticks, tickCount(length));
    return isCurved ? timing->ease(ticks / tickCount(length)) * tickCount(length) : ticks;
}

Duration Warp::outerTime(Duration inner) {
    if (inner != soughtInner) {
        const bool isMidway = isCurved && inner > Duration{} && inner < length;
        soughtInner = inner;
        foundOuter = start + atSpeed(isMidway ? firstCrossing(*timing, length, inner) : inner, timing->speed);
    }
    return foundOuter;
}

double progressOf(Duration start, Duration length, const Warp* within, Duration now) {
    if (length == Duration{}) return 0;
    const double progress = ticksSince(start, within, now) / tickCount(length);
    return within ? progress : std::min(progress, 1.0);
}

Duration timeWithin(const Warp* within, Duration now) {
    return within ? nearestTicks(std::floor(within->innerTicks(now))) : now;
}

Warped::Warped(Timing timing)
    : ActionBody(atSpeed(timing.action.body().length(), timing.speed)), timing_(std::move(timing)) {
    contain(inner(), ownFootprint);
}

void Warped::start(const Place& place, Duration time) const {
    // A speed action applies its curve itself, on the parent's time.
    const Duration length = changesSpeed() ? Duration::forever() : inner().foreseenLength(place.luck);
    const bool isCurved = timing_.curve && length > Duration{} && length < Duration::forever();
    *place.warp = {&timing_, place.within, time, length, isCurved, canBeForeseen(), -oneTick, {}};
    inner().start(inside(place), {});
}

Boundary Warped::next(const Place& place) const {
    const Boundary boundary = inner().next(inside(place));
    return {place.warp->outerTime(boundary.time), boundary.phase};
}

bool Warped::cross(const Place& place, Run& run, Duration& endTime) const {
    if (!inner().cross(inside(place), run, endTime)) return false;
    endTime = place.warp->outerTime(endTime);
    return true;
}

void Warped::didChange(const Place& place, const Cursor& changed) const { inner().didChange(inside(place), changed); }

Action Warped::reversed() const {
    Timing mirrored{timing_.action.reversed(), timing_.speed};
    if (timing_.curve) mirrored.curve = [curve = timing_.curve](double t) { return 1 - curve(1 - t); };
    return makeAction<Warped>(std::move(mirrored));
}

Duration Warped::drawnLength(std::uint64_t luck) const { return atSpeed(inner().drawnLength(luck), timing_.speed); }

}  // namespace scene::detail
