#pragma once

#include <array>
#include <cstddef>
#include <scene/time/duration.hpp>
#include <scene/time/rate.hpp>

namespace scene::detail {

/// Learns a display's refresh period from the intervals between frames, and snaps those intervals to it.
class RefreshTracker {
public:
    explicit RefreshTracker(Rate expected);

    /// A whole number of refresh periods close to `measured`. The remainder is carried, so the sums stay together.
    Duration snap(Duration measured);
    /// True once frames keep coming at a pace that no display sets.
    [[nodiscard]] bool isFreeRunning() const { return strangeBlocks_ >= 2; }
    [[nodiscard]] Duration period() const { return period_; }

private:
    void studyBlock();
    [[nodiscard]] double blockPeriod() const;

    Rate expected_;
    Duration period_;
    Duration carry_;
    double usualCarry_ = 0;  // In periods.
    bool locked_ = false;
    int strangeBlocks_ = 0;

    std::array<double, 32> block_{};  // The latest intervals, in seconds.
    std::size_t filled_ = 0;

    // Everything since the lock. The longer the span, the less the jitter at its two ends matters.
    double span_ = 0;
    double refreshes_ = 0;
};

}  // namespace scene::detail
