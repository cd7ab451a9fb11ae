#include <memory>
#include <scene/base/random.hpp>
#include <scene/base/source_location.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/scheduler.hpp>
#include <scene/schedule/task.hpp>
#include <scene/schedule/timer.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>

#include "schedule/task_work.hpp"
#include "schedule/timeline.hpp"
#include "schedule/timer_work.hpp"

namespace scene {

using detail::WorkKind;

struct Scheduler::State {
    detail::Timeline timeline;
    detail::LocalClock clock;
};

Scheduler::Scheduler() : state_(std::make_shared<State>()) { state_->clock.attach(state_->timeline, 1); }

Scheduler::~Scheduler() { state_->clock.cancelAll(); }

void Scheduler::advance(Duration delta) {
    const std::shared_ptr<State> state = state_;  // A callback may destroy the scheduler.
    const detail::Timeline::Busy busy(state->timeline, "Scheduler::advance");
    state->timeline.beginFrame(delta);
    state->timeline.runFrame();
}

Duration Scheduler::now() const { return state_->timeline.now; }
Random& Scheduler::random() const { return state_->timeline.random; }

Timer Scheduler::schedule(Duration interval, TimerCallback callback, const TimerOptions& options,
                          SourceLocation source) {
    return startTimer(state_->clock, interval, std::move(callback), options, source);
}

Timer Scheduler::scheduleOnce(Duration delay, TimerCallback callback, const TimerOptions& options,
                              SourceLocation source) {
    return startTimerOnce(state_->clock, delay, std::move(callback), options, source);
}

void Scheduler::unschedule(std::string_view key) { cancelKeyed(state_->clock, WorkKind::Timer, key); }
bool Scheduler::isScheduled(std::string_view key) const { return state_->clock.find(WorkKind::Timer, key) != nullptr; }
void Scheduler::unscheduleAll() { state_->clock.cancelAll(WorkKind::Timer); }

TaskRun Scheduler::start(Task task, SourceLocation source) { return startTask(state_->clock, std::move(task), source); }

TaskRun Scheduler::start(TaskFactory factory, SourceLocation source) {
    return startTask(state_->clock, std::move(factory), source);
}

}  // namespace scene
