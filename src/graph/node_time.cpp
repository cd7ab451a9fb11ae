// A node's clock, and the work that it starts.
#include <algorithm>
#include <memory>
#include <scene/base/random.hpp>
#include <scene/base/source_location.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/action_run.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/schedule/task.hpp>
#include <scene/schedule/timer.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "base/check.hpp"
#include "graph/node_access.hpp"
#include "graph/node_extras.hpp"
#include "graph/run.hpp"
#include "graph/scene_state.hpp"
#include "schedule/task_work.hpp"
#include "schedule/timeline.hpp"
#include "schedule/timer_work.hpp"
#include "schedule/work.hpp"

namespace scene {
namespace detail {
namespace {

/// Keeps a product of speeds finite.
constexpr double fastestRate = 1e12;

/// Gives a node its seat among the updated ones, or takes it away. A scene always has one.
void seatForUpdates(Node& node) {
    SceneState* const state = sceneStateOf(node);
    if (!state) return;
    NodeExtras& extras = NodeAccess::extras(node);
    if (extras.updatePriority || NodeAccess::isScene(node)) {
        state->updated.add(node, extras.updateSeat, extras.updatePriority.value_or(0));
    } else {
        state->updated.remove(extras.updateSeat);
    }
}

/// Stands for `scheduleUpdate` among a node's work, so that it ends when the rest does.
class UpdateHook final : public Work {
public:
    UpdateHook() : Work(WorkKind::UpdateHook) {}
    [[nodiscard]] std::string_view label() const override { return "update"; }

private:
    void fire(Timeline& /*timeline*/) override {}
    void stop() override {
        Node& node = NodeAccess::ownerOf(clock());
        NodeAccess::extras(node).updatePriority.reset();
        seatForUpdates(node);
    }
};

}  // namespace

double NodeAccess::outerRate(const Node& node) {
    if (node.paused_) return 0;
    return node.parent_ && !node.unscaled_ ? node.parent_->clock_.rate() : 1;
}

LocalClock& NodeAccess::parentClock(Node& node) {
    std::unique_ptr<LocalClock>& clock = extras(node).parentClock;
    if (!clock) {
        clock = std::make_unique<LocalClock>(&node);
        if (Timeline* timeline = node.clock_.timeline()) clock->attach(*timeline, outerRate(node));
    }
    return *clock;
}

void NodeAccess::refreshRates(Node& node) {
    SceneState* const state = sceneStateOf(node);
    if (!state) return;
    const double outer = outerRate(node);
    node.pausedInTree_ = node.paused_ || (node.parent_ && !node.unscaled_ && node.parent_->pausedInTree_);
    const bool wasInStep = node.clock_.rate() == 1;
    node.clock_.setRate(std::min(outer * node.speed_, fastestRate));
    if (wasInStep != (node.clock_.rate() == 1)) refreshGlide(node);
    if (node.extras_ && node.extras_->parentClock) node.extras_->parentClock->setRate(outer);
    if (node.isScene_) state->worldClock.setRate(outer);
    forEachChild(node, [](Node& child) {
        if (!child.unscaled_) refreshRates(child);
    });
}

void NodeAccess::startTime(Node& node, SceneState& scene) {
    const double outer = outerRate(node);
    node.pausedInTree_ = node.paused_ || (node.parent_ && !node.unscaled_ && node.parent_->pausedInTree_);
    node.clock_.attach(scene, std::min(outer * node.speed_, fastestRate));
    refreshGlide(node);
    if (node.finishesFrames_) {
        scene.finishing.add(node, extras(node).finishSeat);
        node.reachScene({});
    }
    if (!node.extras_) return;

    NodeExtras& extras = *node.extras_;
    if (extras.parentClock) extras.parentClock->attach(scene, outer);
    if (!extras.constraints.empty()) scene.constrained.add(node, extras.constraintSeat);
    if (extras.body) extras.body->enter(scene.scene);
    seatForUpdates(node);
}

void NodeAccess::stopTime(Node& node) {
    if (node.extras_) {
        SceneState& scene = *sceneStateOf(node);
        NodeExtras& extras = *node.extras_;
        if (node.finishesFrames_) node.leaveScene({});
        if (extras.body) extras.body->exit();
        if (extras.parentClock) extras.parentClock->detach();
        scene.updated.remove(extras.updateSeat);
        scene.constrained.remove(extras.constraintSeat);
        scene.finishing.remove(extras.finishSeat);
    }
    node.clock_.detach();
    refreshGlide(node);
}

void NodeAccess::becomeScene(Node& node, SceneState& state) {
    node.isScene_ = true;
    node.interactive_ = true;
    state.steadyClock.attach(state, 1);
    state.worldClock.attach(state, 1);
    extras(node);
    startTime(node, state);
}

void NodeAccess::collectWork(const Node& root, std::vector<WorkRef>& into) {
    forEachInTree(root, [&](const Node& node) {
        node.clock_.collect(into);
        if (node.extras_ && node.extras_->parentClock) node.extras_->parentClock->collect(into);
    });
}

}  // namespace detail

using detail::NodeAccess;
using detail::WorkKind;

void Node::setPaused(bool paused) {
    if (paused == paused_) return;
    paused_ = paused;
    NodeAccess::refreshRates(*this);
}

void Node::setSpeed(double speed) {
    if (detail::notNegative(speed, "setSpeed: speed") == speed_) return;
    speed_ = speed;
    NodeAccess::refreshRates(*this);
}

void Node::setUnscaled(bool unscaled) {
    unscaled_ = unscaled;
    NodeAccess::refreshRates(*this);
}

void Node::cleanup() {
    std::vector<detail::WorkRef> all;
    NodeAccess::collectWork(*this, all);
    for (const detail::WorkRef& work : all) work.cancel();
}

Random& Node::random() const { return clock_.timeline() ? clock_.timeline()->random : threadRandom(); }

Timer Node::schedule(Duration interval, TimerCallback callback, const TimerOptions& options, SourceLocation source) {
    return startTimer(clock_, interval, std::move(callback), options, source);
}

Timer Node::scheduleOnce(Duration delay, TimerCallback callback, const TimerOptions& options, SourceLocation source) {
    return startTimerOnce(clock_, delay, std::move(callback), options, source);
}

void Node::unschedule(std::string_view key) { cancelKeyed(clock_, WorkKind::Timer, key); }
bool Node::isScheduled(std::string_view key) const { return clock_.find(WorkKind::Timer, key) != nullptr; }

void Node::unscheduleAll() {
    clock_.cancelAll(WorkKind::UpdateHook);
    clock_.cancelAll(WorkKind::Timer);
}

void Node::scheduleUpdate(int priority) {
    if (isScene_) detail::stateOf(static_cast<Scene&>(*this)).skipsOwnUpdate = false;
    // A new hook each time, since the old one may be doomed by a removal.
    const bool isUnchanged = extras_ && extras_->updatePriority == priority && scene();
    if (isUnchanged) return;
    clock_.cancelAll(WorkKind::UpdateHook);
    detail::beginWork<detail::UpdateHook>(clock_, {});
    NodeAccess::extras(*this).updatePriority = priority;
    detail::seatForUpdates(*this);
}

void Node::unscheduleUpdate() {
    if (isScene_) detail::stateOf(static_cast<Scene&>(*this)).skipsOwnUpdate = true;
    clock_.cancelAll(WorkKind::UpdateHook);
}

ActionRun Node::run(const Action& action, SourceLocation source) { return run(action, std::string_view(), source); }

ActionRun Node::run(const Action& action, std::string_view key, SourceLocation source) {
    return ActionRun(detail::beginWork<detail::Run>(clock_, key, action, nullptr, source));
}

ActionRun Node::run(const Action& action, Completion completion, SourceLocation source) {
    return run(action, {}, std::move(completion), source);
}

ActionRun Node::run(const Action& action, std::string_view key, Completion completion, SourceLocation source) {
    detail::require(static_cast<bool>(completion), "run: completion", "must not be empty");
    return ActionRun(detail::beginWork<detail::Run>(clock_, key, action, std::move(completion), source));
}

ActionRun Node::action(std::string_view key) const {
    return ActionRun(detail::WorkRef(clock_.find(WorkKind::Run, key)));
}
void Node::removeAction(std::string_view key) { cancelKeyed(clock_, WorkKind::Run, key); }
void Node::removeAllActions() { clock_.cancelAll(WorkKind::Run); }

bool Node::hasActions() const {
    const detail::Work* work = clock_.firstWork();
    while (work && work->kind() != WorkKind::Run) work = work->next();
    return work != nullptr;
}

TaskRun Node::start(Task task, SourceLocation source) { return startTask(clock_, std::move(task), source); }
TaskRun Node::start(TaskFactory factory, SourceLocation source) {
    return startTask(clock_, std::move(factory), source);
}

}  // namespace scene
