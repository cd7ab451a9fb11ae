#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <scene/base/log.hpp>
#include <scene/time/duration.hpp>
#include <scene/time/frame_pacer.hpp>
#include <scene/time/rate.hpp>
#include <scene/time/time_source.hpp>
#include <string_view>

#include "base/check.hpp"
#include "time/frame_meter.hpp"
#include "time/frames.hpp"
#include "time/refresh_tracker.hpp"
#include "time/ticks.hpp"

namespace scene {

using detail::millisecond;

namespace {
constexpr std::array<std::string_view, 5> pacingNames{"rational", "floating-point", "whole-milliseconds", "vsync",
                                                      "unlimited"};
}

std::string_view pacingName(Pacing pacing) { return pacingNames.at(static_cast<std::size_t>(pacing)); }

std::optional<Pacing> pacingNamed(std::string_view name) {
    const auto place = std::ranges::find(pacingNames, name) - pacingNames.begin();
    if (place == std::ssize(pacingNames)) return std::nullopt;
    return static_cast<Pacing>(place);
}

class FramePacer::State {
public:
    State(const PacerOptions& chosen, TimeSource* given)
        : options(chosen),
          ownSource_(given ? nullptr : std::make_unique<SystemTimeSource>(chosen.powerSaving)),
          source_(given ? *given : *ownSource_),
          display_(detail::frameRate(chosen.rate, "FramePacer: rate")),
          latest_(source_.now()),
          frameStart_(latest_) {
        detail::notNegative(options.maxSkippedDraws, "FramePacer: maxSkippedDraws");
        detail::notNegative(options.stallThreshold, "FramePacer: stallThreshold");
        restartAt(latest_);
    }

    void restartAt(Duration time) {
        current = origin_ = time;
        frame_ = 0;
        floatingDeadline_ = 0;
    }

    bool shouldDraw() {
        if (!draws_) {
            draws_ = !isTimed() || skippedInRow_ >= options.maxSkippedDraws || now() <= nextFrame().wake;
            skippedInRow_ = *draws_ ? 0 : skippedInRow_ + 1;
            if (!*draws_) meter.addSkippedDraw();
        }
        return *draws_;
    }

    void wait() {
        draws_.reset();
        if (isTimed()) {
            waitForDeadline();
        } else if (options.pacing == Pacing::VSync) {
            followDisplay();
        } else {
            current = now();
        }
        meter.addFrame(latest_ - frameStart_);
        frameStart_ = latest_;
    }

    PacerOptions options;
    Duration current;
    detail::FrameMeter meter;

private:
    struct Deadline {
        Duration ideal;
        Duration wake;
    };

    [[nodiscard]] bool isTimed() const { return options.pacing <= Pacing::WholeMilliseconds; }
    [[nodiscard]] double periodInMilliseconds() const { return 1000 / options.rate.perSecond(); }

    /// The source's time with its backward steps taken out.
    Duration now() {
        const Duration reading = source_.now() + skew_;
        if (reading < latest_) skew_ += latest_ - reading;
        return latest_ = std::max(latest_, reading);
    }

    [[nodiscard]] Deadline nextFrame() const {
        if (options.pacing == Pacing::FloatingPoint) {
            const double deadline = floatingDeadline_ + periodInMilliseconds();
            return {origin_ + millisecond * deadline, origin_ + millisecond * std::floor(deadline)};
        }
        const Duration ideal = options.pacing == Pacing::WholeMilliseconds
                                   ? current + millisecond * std::max(1.0, std::floor(periodInMilliseconds()))
                                   : origin_ + options.rate.periods(frame_ + 1);
        return {ideal, ideal};
    }

    void waitForDeadline() {
        const Deadline next = nextFrame();
        // A source that stood still has fallen behind the frames. Catch it up, or each sleep would outlast the last.
        if (const Duration behind = current - now(); behind > 2 * millisecond) {
            skew_ += behind;
            latest_ += behind;
        }
        if (latest_ > next.wake) {
            meter.addLateFrame();
        } else {
            source_.sleepUntil(next.wake - skew_);
        }
        if (now() - next.wake > options.stallThreshold) {
            meter.addStall();
            restartAt(std::max(latest_, next.ideal));
            return;
        }
        current = next.ideal;
        ++frame_;
        floatingDeadline_ += periodInMilliseconds();
    }

    void followDisplay() {
        const Duration measured = now() - frameStart_;
        if (measured > display_.period() * 1.75) meter.addLateFrame();
        if (measured > options.stallThreshold) {
            meter.addStall();
            current += measured;
            return;
        }
        current += display_.snap(measured);
        if (display_.isFreeRunning()) {
            logMessage(LogLevel::Warning, "the display driver does not wait for vsync; pacing by the clock instead");
            options.pacing = Pacing::Rational;
            restartAt(std::max(current, latest_));
        }
    }

    std::unique_ptr<TimeSource> ownSource_;
    TimeSource& source_;
    detail::RefreshTracker display_;
    Duration skew_;
    Duration latest_;
    Duration frameStart_;

    Duration origin_;
    std::int64_t frame_ = 0;       // Since the origin.
    double floatingDeadline_ = 0;  // Milliseconds since the origin.

    std::optional<bool> draws_;
    int skippedInRow_ = 0;
};

FramePacer::FramePacer(PacerOptions options) : state_(std::make_unique<State>(options, nullptr)) {}
FramePacer::FramePacer(PacerOptions options, TimeSource& source) : state_(std::make_unique<State>(options, &source)) {}
FramePacer::FramePacer(FramePacer&&) noexcept = default;
FramePacer& FramePacer::operator=(FramePacer&&) noexcept = default;
FramePacer::~FramePacer() = default;

Duration FramePacer::currentTime() const { return state_->current; }
bool FramePacer::shouldDraw() { return state_->shouldDraw(); }
void FramePacer::waitForNextFrame() { state_->wait(); }
Rate FramePacer::rate() const { return state_->options.rate; }
Pacing FramePacer::pacing() const { return state_->options.pacing; }
PacerStatistics FramePacer::statistics() const { return state_->meter.statistics(); }
void FramePacer::resetStatistics() { state_->meter = {}; }

void FramePacer::setRate(Rate rate) {
    if (rate == state_->options.rate) return;
    state_->options.rate = detail::frameRate(rate, "FramePacer::setRate: rate");
    state_->restartAt(state_->current);
}

}  // namespace scene
