#pragma once

#include <cstdint>
#include <scene/time/duration.hpp>
#include <scene/time/rate.hpp>

namespace scene {

/// Counts out equal steps for a game's own simulation from uneven frame deltas, with no drift.
class FixedStep {
public:
    explicit FixedStep(Rate rate);

    /// Adds `delta` and returns how many steps fell due. Throws std::invalid_argument if it is negative or endless.
    std::int64_t advance(Duration delta);
    /// How far time has gone into the next step, from 0 up to 1: the weight for interpolating what is drawn.
    [[nodiscard]] double fraction() const;
    /// The length of a step, to the nearest tick.
    [[nodiscard]] Duration step() const { return rate_.periods(1); }

private:
    Rate rate_;
    Duration elapsed_;
    std::int64_t steps_ = 0;
};

}  // namespace scene
