// The timers, actions and tasks that a node starts.
#include <scene/base/random.hpp>
#include <scene/base/source_location.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/action_run.hpp>
#include <scene/graph/node.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/schedule/task.hpp>
#include <scene/schedule/timer.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>

#include "base/check.hpp"
#include "graph/run.hpp"
#include "graph/scene_state.hpp"
#include "schedule/task_work.hpp"
#include "schedule/timer_work.hpp"
#include "schedule/work.hpp"

namespace scene {

using detail::WorkKind;

void Node::setPaused(bool paused) { time_.setPaused(paused); }
void Node::setSpeed(double speed) { time_.setSpeed(detail::notNegative(speed, "setSpeed: speed")); }
void Node::setUnscaled(bool unscaled) { time_.setUnscaled(unscaled); }

Random& Node::random() const { return time_.scene() ? time_.scene()->timeline().random : threadRandom(); }

Timer Node::schedule(Duration interval, TimerCallback callback, const TimerOptions& options, SourceLocation source) {
    return startTimer(time_.clock(), interval, std::move(callback), options, source);
}

Timer Node::scheduleOnce(Duration delay, TimerCallback callback, const TimerOptions& options, SourceLocation source) {
    return startTimerOnce(time_.clock(), delay, std::move(callback), options, source);
}

void Node::unschedule(std::string_view key) { cancelKeyed(time_.clock(), WorkKind::Timer, key); }
bool Node::isScheduled(std::string_view key) const { return time_.clock().find(WorkKind::Timer, key) != nullptr; }

void Node::unscheduleAll() {
    time_.clock().cancelAll(WorkKind::UpdateHook);
    time_.clock().cancelAll(WorkKind::Timer);
}

void Node::scheduleUpdate(int priority) { time_.scheduleUpdate(priority); }
void Node::unscheduleUpdate() { time_.unscheduleUpdate(); }

ActionRun Node::run(const Action& action, SourceLocation source) { return run(action, std::string_view(), source); }

ActionRun Node::run(const Action& action, std::string_view key, SourceLocation source) {
    return ActionRun(detail::Run::start(time_.clock(), key, action, nullptr, source));
}

ActionRun Node::run(const Action& action, Completion completion, SourceLocation source) {
    return run(action, {}, std::move(completion), source);
}

ActionRun Node::run(const Action& action, std::string_view key, Completion completion, SourceLocation source) {
    detail::require(static_cast<bool>(completion), "run: completion", "must not be empty");
    return ActionRun(detail::Run::start(time_.clock(), key, action, std::move(completion), source));
}

ActionRun Node::action(std::string_view key) const {
    return ActionRun(detail::WorkRef(time_.clock().find(WorkKind::Run, key)));
}
void Node::removeAction(std::string_view key) { cancelKeyed(time_.clock(), WorkKind::Run, key); }
void Node::removeAllActions() { time_.clock().cancelAll(WorkKind::Run); }

bool Node::hasActions() const {
    const detail::Work* work = time_.clock().firstWork();
    while (work && work->kind() != WorkKind::Run) work = work->next();
    return work != nullptr;
}

TaskRun Node::start(Task task, SourceLocation source) { return startTask(time_.clock(), std::move(task), source); }
TaskRun Node::start(TaskFactory factory, SourceLocation source) {
    return startTask(time_.clock(), std::move(factory), source);
}

}  // namespace scene
