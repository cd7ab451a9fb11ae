#include "measure.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <vector>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bench {

double secondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::vector<Cost> race(const std::vector<std::function<void()>>& frames, int turns, int warmUp) {
    constexpr int framesPerTurn = 60;
    for (const auto& frame : frames) {
        for (int i = 0; i < warmUp; ++i) frame();
    }
    std::vector<Cost> costs(frames.size());
    std::vector<std::vector<double>> means(frames.size());
    for (int turn = 0; turn < turns; ++turn) {
        for (std::size_t entrant = 0; entrant < frames.size(); ++entrant) {
            double total = 0;
            for (int i = 0; i < framesPerTurn; ++i) {
                const double taken = secondsFor(frames[entrant]) * 1e6;
                total += taken;
                costs[entrant].worst = std::max(costs[entrant].worst, taken);
            }
            means[entrant].push_back(total / framesPerTurn);
        }
    }
    for (std::size_t entrant = 0; entrant < frames.size(); ++entrant) {
        std::ranges::sort(means[entrant]);
        costs[entrant].mean = means[entrant][means[entrant].size() / 2];
    }
    return costs;
}

std::size_t heapInUse() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
#else
    return 0;
#endif
}

void keep(double value) { [[maybe_unused]] const volatile double kept = value; }

}  // namespace bench
