// What a view does with a frame, and with input.
#include <algorithm>
#include <optional>
#include <scene/graph/scene.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/time/duration.hpp>
#include <scene/view/input.hpp>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "audio/speaker.hpp"
#include "base/on_exit.hpp"
#include "graph/scene_state.hpp"
#include "schedule/dispatch.hpp"
#include "schedule/timeline.hpp"
#include "schedule/work.hpp"
#include "view/view_state.hpp"

namespace scene::detail {
namespace {

/// An event that waits for a scene time.
class TimedInput final : public Work {
public:
    TimedInput(ViewState& view, InputEvent event, bool isFromOutside)
        : Work(WorkKind::Internal, {}, 0, Stage::Input),
          view_(view),
          event_(std::move(event)),
          isFromOutside_(isFromOutside) {}
    [[nodiscard]] std::string_view label() const override { return "input"; }

private:
    void fire(Timeline& /*timeline*/) override {
        finish();
        if (isFromOutside_) {
            for (ViewObserver* observer : view_.observers) observer->willReceive(event_, true);
        }
        view_.deliver(event_);
    }

    ViewState& view_;
    InputEvent event_;
    bool isFromOutside_;
};

}  // namespace

void ViewState::runFrame(Duration frameReading, std::optional<Duration> givenDelta) {
    if (isBusy()) throw std::logic_error("View::update was called from inside a frame or an input call");
    settle();
    for (ViewObserver* observer : observers) observer->willUpdate(frameReading, givenDelta);
    const OnExit close([this] {
        for (ViewObserver* observer : observers) observer->didUpdate();
    });
    const bool isFirst = !std::exchange(reading, frameReading);
    {
        const ScopedValue inCall(isInCall_, true);
        if (Scene* const scene = top()) {
            if (isFirst || givenDelta) scene->clock().rebase(frameReading);
            const Duration delta = givenDelta.value_or(scene->clock().tick(frameReading));
            if (!isHalted()) crossing ? runCrossing(delta) : stateOf(*scene).step(frameReading, delta, "View::update");
        }
    }
    settle();
    if (attachedSpeaker) attachedSpeaker->endFrame();
}

// Each scene gets exactly its share of the transition's time, wherever in a frame that ends.
void ViewState::runCrossing(Duration delta) {
    if (!crossing) return;
    const auto step = [&](Scene& scene, Duration length) {
        if (!stateOf(*top()).isStopped()) stateOf(scene).step(reading.value_or(Duration{}), length, "View::update");
    };
    const auto [outgoing, transition, passed, outgoingEnd] = *crossing;
    const Duration share = std::min(delta, transition.duration() - passed);
    crossing->passed += share;
    if (!transition.pausesOutgoingScene() && outgoing->elapsed() < outgoingEnd) {
        step(*outgoing, std::min(share, outgoingEnd - outgoing->elapsed()));
    }
    if (!transition.pausesIncomingScene()) step(*top(), share);
    if (passed + share < transition.duration() || pending_) return;
    endCrossing();
    if (share < delta) step(*top(), delta - share);
}

void ViewState::receive(const InputEvent& event) {
    if (isBusy() && top()) return receiveAt(event, top()->elapsed());
    settle();
    // What is due comes first. If that asks for another scene, the event is for that one.
    for (const bool isCatchingUp : {true, false}) {
        {
            const ScopedValue inCall(isInCall_, true);
            std::optional<Timeline::Busy> busy;
            if (top()) busy.emplace(stateOf(*top()), "View::send");
            if (isCatchingUp && top()) stateOf(*top()).runDue();
            const Dispatch dispatch;
            if (!isCatchingUp && !hasQuit) {
                for (ViewObserver* observer : observers) observer->willReceive(event, false);
                deliver(event);
            }
        }
        settle();
    }
}

void ViewState::receiveAt(const InputEvent& event, Duration sceneTime) {
    beginWork<TimedInput>(stateOf(*top()).steadyClock, {}, *this, event, !isBusy())->wakeAt(sceneTime);
}

void ViewState::deliver(const InputEvent& event) {
    Scene* const scene = top();
    if (const auto* touch = event.getIf<TouchEvent>()) return input.route(*touch, scene);
    if (const auto* key = event.getIf<KeyEvent>()) return input.route(*key, scene);
    if (const auto* controller = event.getIf<ControllerEvent>()) return input.route(*controller, scene);
    if (const auto* text = event.getIf<TextEvent>(); text && scene) return scene->textEntered(*text);
    if (const auto* wheel = event.getIf<WheelEvent>(); wheel && scene) return scene->scrollWheel(*wheel);
    if (const auto* focus = event.getIf<FocusEvent>()) {
        isFocused = focus->isFocused;
        if (isFocused) return;
        input.cancelTouches(scene);
        return input.releaseKeys(scene);
    }
    if (const auto* resize = event.getIf<ResizeEvent>(); resize && resize->size.width * resize->size.height > 0) {
        size = resize->size;
        if (crossing) fit(*crossing->outgoing);
        if (scene) fit(*scene);
    }
}

}  // namespace scene::detail
