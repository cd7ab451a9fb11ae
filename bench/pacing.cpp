#include <SFML/Window.hpp>
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <scene/scene.hpp>
#include <utility>
#include <vector>

#include "measure.hpp"

namespace bench {
namespace {

using namespace scene;

/// Twenty seconds on the real clock.
void measure(const char* name, const std::function<void()>& waitForNextFrame) {
    constexpr int frames = 1200;
    for (int i = 0; i < 60; ++i) waitForNextFrame();
    std::vector<double> errors;
    errors.reserve(frames);
    SystemTimeSource clock;
    const std::clock_t processorStart = std::clock();
    const Duration start = clock.now();
    Duration previous = start;
    for (int i = 0; i < frames; ++i) {
        waitForNextFrame();
        const Duration now = clock.now();
        errors.push_back(std::abs((now - std::exchange(previous, now)).seconds() - 1.0 / 60) * 1e6);
    }
    const double seconds = (previous - start).seconds();
    const double busy = static_cast<double>(std::clock() - processorStart) / CLOCKS_PER_SEC;
    std::ranges::sort(errors);
    std::printf("%-24s %9.4f %9.4f %11.1f %9.1f %10.2f\n", name, frames / seconds, (frames / seconds / 60 - 1) * 100,
                errors[frames / 2], errors[frames * 99 / 100], busy / seconds * 100);
}

}  // namespace

void pacing() {
    std::puts("\nPacing at 60 fps, on the real clock (interval errors in us)");
    std::puts("method                         fps     % off      median       p99  % of core");
    FramePacer pacer;
    measure("Rational", [&] { pacer.waitForNextFrame(); });
    FramePacer thrifty({.powerSaving = true});
    measure("Rational, power saving", [&] { thrifty.waitForNextFrame(); });
    if (hasDisplay()) {
        sf::Window window(sf::VideoMode({64, 64}), "Pacing");
        window.setFramerateLimit(60);
        measure("setFramerateLimit(60)", [&] { window.display(); });
    } else {
        std::puts("setFramerateLimit(60) needs a display");
    }
}

}  // namespace bench
