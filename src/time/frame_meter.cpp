#include "time/frame_meter.hpp"

#include <algorithm>
#include <cstddef>
#include <scene/time/duration.hpp>
#include <scene/time/frame_pacer.hpp>
#include <vector>

namespace scene::detail {

void FrameMeter::addFrame(Duration interval) {
    constexpr std::size_t kept = 4096;
    if (latest_.size() < kept) latest_.emplace_back();
    latest_[static_cast<std::size_t>(counts_.frames++) % kept] = interval;
    total_ += interval;
}

PacerStatistics FrameMeter::statistics() const {
    PacerStatistics result = counts_;
    if (total_ == Duration{}) return result;
    std::vector<Duration> sorted = latest_;
    std::ranges::sort(sorted);
    result.framesPerSecond = static_cast<double>(result.frames) / total_.seconds();
    result.medianInterval = sorted[sorted.size() / 2];
    result.p95Interval = sorted[sorted.size() * 95 / 100];
    result.p99Interval = sorted[sorted.size() * 99 / 100];
    result.longestInterval = sorted.back();
    return result;
}

}  // namespace scene::detail
