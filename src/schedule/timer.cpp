#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <scene/base/random.hpp>
#include <scene/base/source_location.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/schedule/timer.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>

#include "base/check.hpp"
#include "schedule/timeline.hpp"
#include "schedule/timer_work.hpp"
#include "schedule/work.hpp"
#include "time/ticks.hpp"

namespace scene {
namespace detail {
namespace {

class TimerWork final : public Work {
public:
    TimerWork(Duration interval, TimerCallback callback, const TimerOptions& options, SourceLocation source)
        : Work(WorkKind::Timer, source, options.priority),
          callback_(std::move(callback)),
          interval_(interval),
          callsLeft_(options.count.value_or(-1)) {
        if (options.delay || options.range > Duration{} || options.catchUp != CatchUp::All) {
            rare().delay = options.delay;
            rare().range = options.range;
            rare().catchUp = options.catchUp;
        }
    }

    [[nodiscard]] std::string_view label() const override { return "timer"; }
    [[nodiscard]] bool mayOwnNodes() const override { return callback_.mayOwn(); }
    [[nodiscard]] Duration interval() const { return interval_; }
    [[nodiscard]] std::int64_t calls() const { return calls_; }

    [[nodiscard]] Duration remaining() const override {
        return isHeld() && !isPerFrame() ? std::max(wakeTime() - rare_->pausedAt, Duration{}) : Work::remaining();
    }

    void pause() {
        if (isHeld()) return;
        rare().pausedAt = clock().now();
        setHeld(true);
    }

    void resume() {
        if (!isHeld()) return;
        if (!isPerFrame()) wakeAt(clock().now() + remaining());
        setHeld(false);
    }

    void setInterval(Duration interval) {
        interval_ = interval;
        if (isRunning() && calls_ > 0 && clock().timeline()) planNextCall(*clock().timeline());
    }

private:
    /// What few timers use.
    struct Rare {
        std::optional<Duration> delay;
        Duration range;
        std::optional<Random> random;
        Duration pausedAt;
        CatchUp catchUp = CatchUp::All;
    };

    Rare& rare() { return *(rare_ ? rare_ : rare_ = std::make_unique<Rare>()); }
    [[nodiscard]] bool isRanged() const { return rare_ && rare_->range > Duration{}; }
    [[nodiscard]] bool isOnceAFrame() const { return interval_ == Duration{} && !isRanged(); }

    Duration drawInterval() {
        if (!rare_ || !rare_->random) return interval_;
        return std::max(interval_ + rare_->range * rare_->random->uniform(-0.5, 0.5), Duration{});
    }

    void didBegin() override {
        previousCall_ = clock().now();
        if (rare_ && rare_->delay) return wakeAt(previousCall_ + *rare_->delay);
        if (isOnceAFrame()) return wakeThisFrame();
        wakeAt(previousCall_ + interval_);
    }

    /// The stream comes from the scene, so a timer set before its node was added still follows the scene's seed.
    void didReach(Timeline& timeline) override {
        if (!isRanged() || rare_->random) return;
        rare_->random = timeline.random.fork();
        if (!rare_->delay) wakeAt(wakeTime() + (drawInterval() - interval_));
    }

    void fire(Timeline& timeline) override {
        const Duration now = wasWokenByFrame() ? clock().now() : wakeTime();
        const Duration sincePrevious = now - std::exchange(previousCall_, now);
        ++calls_;
        const bool isLast = callsLeft_ == 1;
        if (callsLeft_ > 0) --callsLeft_;
        if (isLast) {
            finish();
        } else if (!rare_ && interval_ > Duration{} && !wasWokenByFrame()) {
            wakeAgainAfter(interval_, timeline);
        } else {
            planNextCall(timeline);
        }
        callback_(sincePrevious.seconds());
    }

    void planNextCall(Timeline& timeline) {
        if (isOnceAFrame()) return wakeNextFrame();
        const Duration interval = drawInterval();
        Duration next = previousCall_ + interval;
        if (rare_ && rare_->catchUp != CatchUp::All) {
            const Duration frameEnd = clock().localTime(timeline.frameEnd());
            const Duration stride = std::max(interval, oneTick);
            if (rare_->catchUp == CatchUp::Restart) {
                next = frameEnd + stride;
            } else if (next <= frameEnd) {
                next = frameEnd + (stride - Duration::fromTicks((frameEnd - next).ticks() % stride.ticks()));
            }
        }
        wakeAt(next);
    }

    void dispose() override { callback_ = nullptr; }

    TimerCallback callback_;
    Duration interval_;
    Duration previousCall_;
    std::int64_t calls_ = 0;
    std::int64_t callsLeft_;  // Negative for no limit.
    std::unique_ptr<Rare> rare_;
};

TimerWork* timerOf(const WorkRef& work) { return static_cast<TimerWork*>(work.get()); }

}  // namespace

Timer startTimer(LocalClock& clock, Duration interval, TimerCallback callback, const TimerOptions& options,
                 SourceLocation source) {
    notNegative(interval, "schedule: interval");
    require(static_cast<bool>(callback), "schedule: callback", "must not be empty");
    notNegative(options.delay.value_or(Duration{}), "schedule: delay");
    require(options.count.value_or(1) >= 1, "schedule: count", "must be at least 1");
    finiteLength(options.range, "schedule: range");
    return Timer(beginWork<TimerWork>(clock, options.key, interval, std::move(callback), options, source));
}

Timer startTimerOnce(LocalClock& clock, Duration delay, TimerCallback callback, TimerOptions options,
                     SourceLocation source) {
    notNegative(delay, "scheduleOnce: delay");
    require(!options.delay, "scheduleOnce: options.delay", "must not be set, since the first argument is the delay");
    require(options.count.value_or(1) == 1, "scheduleOnce: options.count", "must be 1 or not set");
    options.count = 1;
    // An interval of 0 would mean the end of the frame.
    if (delay == Duration{} && options.range == Duration{}) options.delay = delay;
    return startTimer(clock, delay, std::move(callback), options, source);
}

void cancelKeyed(LocalClock& clock, WorkKind kind, std::string_view key) {
    if (Work* work = clock.find(kind, key)) work->cancel();
}

}  // namespace detail

using detail::timerOf;

void Timer::pause() const {
    if (isActive()) timerOf(work_)->pause();
}

void Timer::resume() const {
    if (isActive()) timerOf(work_)->resume();
}

void Timer::setInterval(Duration interval) const {
    detail::notNegative(interval, "Timer::setInterval: interval");
    if (isActive()) timerOf(work_)->setInterval(interval);
}

bool Timer::isPaused() const { return isActive() && work_->isHeld(); }
Duration Timer::interval() const { return work_.get() ? timerOf(work_)->interval() : Duration{}; }
Duration Timer::remaining() const { return isActive() ? work_->remaining() : Duration{}; }
std::int64_t Timer::fireCount() const { return work_.get() ? timerOf(work_)->calls() : 0; }

}  // namespace scene
