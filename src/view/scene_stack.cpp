// How scenes come and go.
#include <algorithm>
#include <cstddef>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/scene.hpp>
#include <scene/time/duration.hpp>
#include <scene/view/view.hpp>
#include <utility>
#include <vector>

#include "base/on_exit.hpp"
#include "graph/scene_state.hpp"
#include "schedule/dispatch.hpp"
#include "view/view_state.hpp"

namespace scene::detail {

bool ViewState::isBusy() const { return isInCall_ || (top() && stateOf(*top()).isBusy()); }

View* ViewState::viewShowing(const Scene& scene) {
    const bool isShown = &scene == top() || (crossing && &scene == crossing->outgoing.get());
    return isShown ? &view : nullptr;
}

void ViewState::fit(Scene& scene) const {
    if (scene.scaleMode() == ScaleMode::ResizeFill || scene.size() == Size{}) scene.setSize(size);
}

void ViewState::request(Request change) {
    const bool changesNothing = change.next ? change.next.get() == top() : change.kept == stack.size();
    const bool letsRun = change.transition.duration() > Duration{} && !change.transition.pausesOutgoingScene();
    if (Scene* const scene = top()) {
        requestTime_ = scene->elapsed();
        stateOf(*scene).setStopped(hasQuit || (!changesNothing && !letsRun));
    }
    pending_.reset();
    if (!changesNothing) pending_ = std::move(change);
    if (!isBusy()) settle();
}

void ViewState::settle() {
    const ScopedValue inCall(isInCall_, true);
    // Scenes that keep presenting one another on arrival must not hold the frame up for ever.
    for (int changes = 0; pending_ && changes < 64; ++changes) {
        const Request change = *pending_;
        pending_.reset();
        apply(change);
    }
}

void ViewState::apply(const Request& change) {
    const ScopedValue spare(spared_, change.next.get());
    {
        const Dispatch dispatch;
        if (crossing) endCrossing();
        input.cancelTouches(top());
    }

    const Ptr<Scene> outgoing = stack.empty() ? nullptr : stack.back();
    const std::vector<Ptr<Scene>> popped(stack.begin() + static_cast<std::ptrdiff_t>(change.kept), stack.end());
    stack.resize(change.kept);
    if (change.next) stack.push_back(change.next);
    stateOf(*top()).presenter = this;
    stateOf(*top()).setStopped(hasQuit);
    for (const Ptr<Scene>& scene : popped) {
        if (scene != outgoing) release(*scene);
    }

    const Duration length = change.transition.duration();
    if (outgoing) crossing = Crossing{outgoing, change.transition, {}, requestTime_ + length};
    if (outgoing && length == Duration{}) {
        // The new scene arrives even if the old one's hook throws.
        try {
            hide(outgoing);
        } catch (...) {
            show(*top());
            throw;
        }
    }
    show(*top());
    if (!crossing) top()->didFinishTransition();
}

void ViewState::show(Scene& scene) {
    const Dispatch dispatch;
    if (reading) scene.clock().rebase(*reading);
    for (ViewObserver* observer : observers) observer->didShow(scene);
    if (scene.size() == Size{}) fit(scene);
    if (!std::exchange(stateOf(scene).hasLoaded, true)) scene.sceneDidLoad();
    fit(scene);
    scene.didMoveToView(view);
}

void ViewState::endCrossing() {
    if (crossing) hide(Ptr<Scene>(crossing->outgoing));
    if (top()) top()->didFinishTransition();
}

void ViewState::hide(const Ptr<Scene>& scene) {
    const OnExit finish([&] {
        crossing.reset();
        stateOf(*scene).setStopped(false);
        for (ViewObserver* observer : observers) observer->didHide(*scene);
        if (std::ranges::find(stack, scene) == stack.end() && scene.get() != spared_) release(*scene);
    });
    const Dispatch dispatch;
    scene->willMoveFromView(view);
}

void ViewState::release(Scene& scene) {
    scene.cleanup();
    stateOf(scene).steadyClock.cancelAll();
    if (stateOf(scene).presenter == this) stateOf(scene).presenter = nullptr;
}

void ViewState::releaseAll() {
    isInCall_ = true;
    const OnExit finish([this] {
        for (; !stack.empty(); stack.pop_back()) release(*stack.back());
    });
    if (crossing) hide(Ptr<Scene>(crossing->outgoing));
    if (top()) hide(stack.back());
}

}  // namespace scene::detail
