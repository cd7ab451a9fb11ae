#include <memory>
#include <optional>
#include <scene/base/callback.hpp>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/fwd.hpp>
#include <scene/graph/camera_node.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/time/duration.hpp>
#include <scene/time/frame_clock.hpp>
#include <scene/time/rate.hpp>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "base/check.hpp"
#include "base/on_exit.hpp"
#include "graph/node_access.hpp"
#include "graph/scene_state.hpp"
#include "schedule/dispatch.hpp"
#include "time/frames.hpp"

namespace scene {

using detail::NodeAccess;
using detail::SceneState;

namespace {

/// Runs one part of a frame, unless a change of scene has ended the frame.
template <class Body>
void phase(SceneState& state, std::string_view name, Body body) {
    if (state.isStopped()) return;
    if (state.observer) state.observer->willRunPhase(name);
    const detail::OnExit close([&] {
        if (state.observer) state.observer->didEnd();
    });
    body();
}

void lateHook(SceneState& state, std::string_view name, void (Scene::*hook)()) {
    if (state.scene.isPaused()) return;
    const detail::Dispatch dispatch;
    phase(state, name, [&] { (state.scene.*hook)(); });
}

void callUpdateHooks(SceneState& state) {
    state.updated.forEach([&](Node& node) {
        if (NodeAccess::isPausedInTree(node) || state.isStopped()) return;
        if (state.skipsOwnUpdate && &node == &state.scene) return;
        node.updateWithTimeSinceLastUpdate(state.delta.seconds() * NodeAccess::clock(node).rate());
    });
}

void applyConstraints(SceneState& state) {
    state.constrained.forEach([&](Node& node) {
        if (!NodeAccess::isPausedInTree(node)) NodeAccess::constrain(node);
    });
}

}  // namespace

void Scene::update(Duration currentTime) {
    const Ptr<Node> alive = weak_from_this().lock();
    const SceneState::Busy busy(*state_, "Scene::update");
    runFrame(currentTime, state_->frameClock.tick(currentTime));
}

void Scene::runFrame(Duration reading, Duration delta) {
    state_->openFrame(reading, delta);
    state_->callEarlyHooks();
    phase(*state_, "timeline", [&] { state_->runFrame(); });
    state_->callLateHooks();
}

void SceneState::openFrame(Duration frameReading, Duration frameDelta) {
    beginFrame(frameDelta);
    reading = frameReading;
    delta = frameDelta;
}

void SceneState::callEarlyHooks() {
    phase(*this, "posted callbacks", [&] { mailbox.deliver(); });
    const detail::ScopedValue amongHooks(isAmongHooks, true);
    phase(*this, "updateWithTimeSinceLastUpdate", [&] { callUpdateHooks(*this); });
}

void SceneState::callLateHooks() {
    const detail::ScopedValue amongHooks(isAmongHooks, true);
    lateHook(*this, "didEvaluateActions", &Scene::didEvaluateActions);
    lateHook(*this, "didSimulatePhysics", &Scene::didSimulatePhysics);
    phase(*this, "constraints", [&] { applyConstraints(*this); });
    lateHook(*this, "didApplyConstraints", &Scene::didApplyConstraints);
    lateHook(*this, "didFinishUpdate", &Scene::didFinishUpdate);
    phase(*this, "particles and sound", [&] { finishing.forEach(NodeAccess::finishFrame); });
}

void Scene::advance(Duration duration, Rate rate) {
    const Ptr<Node> alive = weak_from_this().lock();
    detail::forEachFrame(duration, rate, [this](Duration delta) {
        const SceneState::Busy busy(*state_, "Scene::advance");
        state_->frameClock.rebase(state_->frameClock.previousReading() + delta);
        runFrame(state_->frameClock.previousReading(), delta);
        return true;
    });
}

Scene::Scene() : Scene(Size{}) {}

Scene::Scene(Size size) : state_(std::make_unique<SceneState>(*this)) {
    state_->size = detail::notNegative(size, "Scene: size");
    NodeAccess::becomeScene(*this, *state_);
}

Scene::~Scene() {
    NodeAccess::dismantle(*this);
    state_->steadyClock.cancelAll();
    state_->worldClock.cancelAll();
    detail::cancelDoomed(state_->doomed);
    state_->mailbox.clear();
    state_->camera.reset();
}

Duration Scene::elapsed() const { return state_->now; }
TimeInterval Scene::currentTime() const { return state_->reading.seconds(); }
TimeInterval Scene::deltaTime() const { return state_->delta.seconds(); }
FrameClock& Scene::clock() { return state_->frameClock; }
const FrameClock& Scene::clock() const { return state_->frameClock; }

void Scene::post(Callback callback) {
    detail::require(static_cast<bool>(callback), "post: callback", "must not be empty");
    state_->mailbox.post(std::move(callback));
}

Size Scene::size() const { return state_->size; }

void Scene::setSize(Size size) {
    const Size old = std::exchange(state_->size, detail::notNegative(size, "setSize: size"));
    if (old != size) didChangeSize(old);
}

ScaleMode Scene::scaleMode() const { return state_->scaleMode; }

void Scene::setScaleMode(ScaleMode mode) {
    state_->scaleMode = mode;
    if (state_->presenter) state_->presenter->scaleModeDidChange(*this);
}

Vec2 Scene::anchorPoint() const { return state_->anchorPoint; }
void Scene::setAnchorPoint(Vec2 anchor) { state_->anchorPoint = detail::finite(anchor, "setAnchorPoint: anchor"); }
Color Scene::backgroundColor() const { return state_->backgroundColor; }

void Scene::setBackgroundColor(const Color& color) {
    state_->backgroundColor = detail::finite(color, "setBackgroundColor: color");
}

Ptr<CameraNode> Scene::camera() const { return state_->camera; }
void Scene::setCamera(Ptr<CameraNode> camera) { state_->camera = std::move(camera); }
View* Scene::view() const { return state_->presenter ? state_->presenter->viewShowing(*this) : nullptr; }

Ptr<Node> Scene::clone() const { throw std::logic_error("copy: a scene cannot be copied"); }

std::optional<Rect> Scene::contentBounds() const {
    return Rect{{-anchorPoint().x * size().width, -anchorPoint().y * size().height}, size()};
}

}  // namespace scene
