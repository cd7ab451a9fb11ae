#include <algorithm>
#include <array>
#include <cstdint>
#include <scene/base/geometry.hpp>
#include <scene/graph/action.hpp>
#include <scene/time/duration.hpp>
#include <utility>
#include <vector>

#include "base/check.hpp"

namespace scene {

Action Action::shake(double distance, Duration duration) {
    detail::notNegative(distance, "shake: distance");
    detail::require(duration >= Duration{} && duration <= Duration(60.0), "shake: duration", "must be from 0 to 60 s");
    // Each is nearly opposite to the one before.
    constexpr std::array<Vec2, 7> ways{
        {{0.8, -0.6}, {-0.96, 0.28}, {0.8, 0.6}, {-0.28, -0.96}, {0, 1}, {0.6, -0.8}, {-0.6, 0.8}}};
    const std::int64_t count = std::max<std::int64_t>(duration.ticks() / Duration(1 / 30.0).ticks(), 2);
    const auto endOf = [&](std::int64_t jolt) { return Duration::fromTicks(duration.ticks() * jolt / count); };

    std::vector<Action> jolts;
    Vec2 from;
    for (std::int64_t i = 0; i < count; ++i) {
        const double strength = static_cast<double>(count - 1 - i) / static_cast<double>(count - 1);
        const Vec2 to = ways.at(i % ways.size()) * (distance * strength);
        jolts.push_back(moveBy(to - std::exchange(from, to), endOf(i + 1) - endOf(i)));
    }
    return sequence(std::move(jolts));
}

}  // namespace scene
