#include <algorithm>
#include <chrono>
#include <memory>
#include <scene/time/duration.hpp>
#include <scene/time/time_source.hpp>

#include "time/precise_wait.hpp"

#ifdef _WIN32
#include "base/windows.hpp"
#else
#include <thread>
#endif

namespace scene {
namespace detail {

/// The steady clock with the system's own sleep.
class SteadyClock final : public TimeSource {
public:
    Duration now() override { return std::chrono::steady_clock::now() - start_; }

    void sleepUntil(Duration deadline) override {
        for (Duration left = deadline - now(); left > Duration{}; left = deadline - now()) {
            sleepFor(std::min(left.seconds(), 3600.0));
        }
    }

private:
#ifdef _WIN32
    // Sleep() rounds up to the scheduler's 15.6 ms. The high-resolution timer, from Windows 10 1803 on, does not.
    void sleepFor(double seconds) {
        LARGE_INTEGER due;
        due.QuadPart = -static_cast<LONGLONG>(seconds * 1e7) - 1;
        if (timer_ && SetWaitableTimer(timer_.get(), &due, 0, nullptr, nullptr, FALSE)) {
            WaitForSingleObject(timer_.get(), INFINITE);
        } else {
            Sleep(static_cast<DWORD>(seconds * 1e3) + 1);
        }
    }

    static constexpr DWORD highResolution = 2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older headers lack.
    std::unique_ptr<void, decltype(&CloseHandle)> timer_{
        CreateWaitableTimerExW(nullptr, nullptr, highResolution, TIMER_ALL_ACCESS), CloseHandle};
#else
    static void sleepFor(double seconds) { std::this_thread::sleep_for(std::chrono::duration<double>(seconds)); }
#endif

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace detail

struct SystemTimeSource::State {
    detail::SteadyClock clock;
    detail::PreciseWait wait;
    bool powerSaving = false;
};

SystemTimeSource::SystemTimeSource(bool powerSaving) : state_(std::make_unique<State>()) {
    state_->powerSaving = powerSaving;
}

SystemTimeSource::~SystemTimeSource() = default;

Duration SystemTimeSource::now() { return state_->clock.now(); }

void SystemTimeSource::sleepUntil(Duration deadline) {
    if (state_->powerSaving) {
        state_->clock.sleepUntil(deadline);
    } else {
        state_->wait.until(deadline, state_->clock);
    }
}

}  // namespace scene
