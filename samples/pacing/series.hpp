#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

namespace pacing {

/// The measured frames of one method. All times are in milliseconds.
struct Series {
    [[nodiscard]] double rate() const {
        return 1000 * static_cast<double>(intervals.size()) / std::reduce(intervals.begin(), intervals.end());
    }

    [[nodiscard]] double percentile(double fraction) const {
        std::vector<double> sorted = intervals;
        std::ranges::sort(sorted);
        return sorted[static_cast<std::size_t>(fraction * static_cast<double>(sorted.size() - 1))];
    }

    /// How late each frame is against an exact 60 a second.
    [[nodiscard]] std::vector<double> drift() const {
        std::vector<double> sums;
        sums.reserve(intervals.size());
        for (const double interval : intervals)
            sums.push_back((sums.empty() ? 0 : sums.back()) + interval - 1000.0 / 60);
        return sums;
    }

    std::string name;
    std::vector<double> intervals;
};

}  // namespace pacing
