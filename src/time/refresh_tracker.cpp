#include "time/refresh_tracker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <scene/time/duration.hpp>
#include <scene/time/rate.hpp>

#include "time/ticks.hpp"

namespace scene::detail {
namespace {

constexpr std::array displayRates{24.0, 25.0,  30.0,  48.0,  50.0,  60000.0 / 1001, 60.0,  70.0,  72.0,  75.0, 85.0,
                                  90.0, 100.0, 120.0, 144.0, 165.0, 170.0,          180.0, 240.0, 360.0, 480.0};

double nearestDisplayPeriod(double period) {
    return 1 / *std::ranges::min_element(displayRates, {}, [&](double rate) { return std::abs(1 / rate - period); });
}

bool within(double value, double reference, double fraction) {
    return std::abs(value - reference) <= reference * fraction;
}

}  // namespace

RefreshTracker::RefreshTracker(Rate expected) : expected_(expected), period_(expected.periods(1)) {}

Duration RefreshTracker::snap(Duration measured) {
    carry_ += measured;
    const double owed = carry_ / period_;
    // Rounding about the usual remainder keeps jitter from tipping the count back and forth.
    const double count = std::max(0.0, std::round(owed - std::clamp(usualCarry_, -0.5, 0.5)));
    const bool fits = locked_ || std::abs(owed - count) < 0.25;
    const Duration delta = fits && (locked_ || count > 0) ? period_ * count : std::max(carry_, Duration{});
    carry_ -= delta;
    usualCarry_ += (carry_ / period_ - usualCarry_) / 8;

    span_ += measured.seconds();
    refreshes_ += count;
    block_[filled_++] = measured.seconds();
    if (filled_ == block_.size()) studyBlock();
    return delta;
}

/// The block's length over the number of refreshes in it, where a frame that missed one counts for two.
double RefreshTracker::blockPeriod() const {
    auto sorted = block_;
    std::ranges::sort(sorted);
    const double typical = std::accumulate(sorted.begin() + 4, sorted.end() - 8, 0.0) / (sorted.size() - 12);
    if (typical <= 0) return 0;
    double refreshes = 0;
    for (const double interval : block_) refreshes += std::max(1.0, std::floor(interval / typical + 0.3));
    return std::accumulate(block_.begin(), block_.end(), 0.0) / refreshes;
}

void RefreshTracker::studyBlock() {
    filled_ = 0;
    const double recent = blockPeriod();
    const bool isDisplayRate = within(recent, nearestDisplayPeriod(recent), 0.02);
    const bool isTooFast = recent * expected_.perSecond() < 0.95;
    strangeBlocks_ = isTooFast && !isDisplayRate ? strangeBlocks_ + 1 : 0;
    if (recent < 0.001) return;

    if (!locked_ || !within(recent, period_.seconds(), 0.04)) {
        locked_ = true;
        span_ = std::accumulate(block_.begin(), block_.end(), 0.0);
        refreshes_ = std::round(span_ / recent);
    }
    // A period is believed while it explains the whole span to within a third of a refresh.
    const auto explains = [&](double period) { return std::abs(period * refreshes_ - span_) < period / 3; };
    if (explains(period_.seconds()) && Duration(nearestDisplayPeriod(period_.seconds())) == period_) return;
    const double mean = span_ / refreshes_;
    const double known = nearestDisplayPeriod(mean);
    period_ = explains(known) || within(mean, known, 0.0002) ? known : mean;
}

}  // namespace scene::detail
