#include "view/input_router.hpp"

#include <algorithm>
#include <memory>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/node_ref.hpp>
#include <scene/graph/scene.hpp>
#include <scene/view/input.hpp>
#include <scene/view/key.hpp>
#include <utility>
#include <vector>

#include "base/check.hpp"
#include "base/first_error.hpp"
#include "files/utf8.hpp"
#include "graph/space.hpp"

namespace scene {
namespace detail {
namespace {

Touch touchAt(const Scene& scene, std::pair<int, MouseButton> finger, Vec2 position, Vec2 previous) {
    return {finger.first, finger.second, scene.convertPointFromView(position), scene.convertPointFromView(previous)};
}

Node* responderAt(Scene& scene, Vec2 point) {
    for (const Ptr<Node>& node : scene.nodesAt(point)) {
        if (node->isUserInteractionEnabled()) return node.get();
    }
    return scene.isUserInteractionEnabled() ? &scene : nullptr;
}

}  // namespace

void checkInput(const InputEvent& event) {
    if (const auto* touch = event.getIf<TouchEvent>()) finite(touch->position, "send: position");
    if (const auto* text = event.getIf<TextEvent>())
        require(isValidUtf8(text->text), "send: text", "must be valid UTF-8");
    if (const auto* wheel = event.getIf<WheelEvent>()) finite(wheel->delta, "send: delta");
    if (const auto* wheel = event.getIf<WheelEvent>()) finite(wheel->position, "send: position");
    if (const auto* controller = event.getIf<ControllerEvent>()) finite(controller->value, "send: value");
    if (const auto* resize = event.getIf<ResizeEvent>()) notNegative(resize->size, "send: size");
}

void InputRouter::route(const TouchEvent& event, Scene* scene) {
    const Vec2 previous =
        event.id == 0 ? std::exchange(pointer_, event.position).value_or(event.position) : event.position;
    if (!scene) return;
    const Finger finger{event.id, event.button};
    if (event.phase == TouchPhase::Began) {
        proceed(finger, TouchPhase::Cancelled, event.position, *scene);  // In case its end never came.
        const Touch touch = touchAt(*scene, finger, event.position, event.position);
        Node* const target = responderAt(*scene, touch.locationInScene);
        touches_[finger] = {target ? NodeLinks::watch(*target) : std::weak_ptr<Node>(), event.position};
        if (target) target->touchBegan(touch);
    } else if (event.phase != TouchPhase::Moved) {
        proceed(finger, event.phase, event.position, *scene);
    } else if (std::ranges::none_of(touches_, [&](const auto& held) { return held.first.first == event.id; })) {
        scene->mouseMoved(touchAt(*scene, finger, event.position, previous));
    } else {
        for (const MouseButton button : {MouseButton::Left, MouseButton::Right, MouseButton::Middle}) {
            proceed({event.id, button}, TouchPhase::Moved, event.position, *scene);
        }
    }
}

void InputRouter::proceed(Finger finger, TouchPhase phase, Vec2 position, Scene& scene) {
    const auto held = touches_.find(finger);
    if (held == touches_.end()) return;
    const Touch touch = touchAt(scene, finger, position, std::exchange(held->second.position, position));
    Node* const target = held->second.target.lock().get();
    if (phase != TouchPhase::Moved) touches_.erase(held);
    if (!target || target->scene() != &scene) return;
    if (phase == TouchPhase::Moved) return target->touchMoved(touch);
    phase == TouchPhase::Ended ? target->touchEnded(touch) : target->touchCancelled(touch);
}

void InputRouter::cancelTouches(Scene* scene) {
    FirstError error;
    while (scene && !touches_.empty()) {
        error.attempt([&] {
            proceed(touches_.begin()->first, TouchPhase::Cancelled, touches_.begin()->second.position, *scene);
        });
    }
    error.rethrow();
}

void InputRouter::route(KeyEvent event, Scene* scene) {
    const bool wasDown = keys.erase(event.key) > 0;
    if (event.isDown) keys.insert(event.key);
    event.isRepeat = event.isDown && wasDown;
    event.shift = keys.contains(Key::LeftShift) || keys.contains(Key::RightShift);
    event.control = keys.contains(Key::LeftControl) || keys.contains(Key::RightControl);
    event.alt = keys.contains(Key::LeftAlt) || keys.contains(Key::RightAlt);
    event.system = keys.contains(Key::LeftSystem) || keys.contains(Key::RightSystem);
    if (scene && event.isDown) scene->keyDown(event);
    if (scene && !event.isDown && wasDown) scene->keyUp(event);
}

void InputRouter::releaseAll(Scene* scene) {
    FirstError error;
    error.attempt([&] { cancelTouches(scene); });
    while (!keys.empty()) error.attempt([&] { route(KeyEvent{*keys.begin(), false}, scene); });
    error.rethrow();
}

void InputRouter::route(const ControllerEvent& event, Scene* scene) {
    if (event.change == ControllerChange::ButtonDown) buttons.insert({event.controller, event.button});
    if (event.change == ControllerChange::ButtonUp) buttons.erase({event.controller, event.button});
    if (event.change == ControllerChange::AxisMoved)
        axes[{event.controller, event.axis}] = std::clamp(event.value, -1.0, 1.0);
    if (event.change == ControllerChange::Disconnected) {
        std::erase_if(buttons, [&](const auto& button) { return button.first == event.controller; });
        std::erase_if(axes, [&](const auto& axis) { return axis.first.first == event.controller; });
    }
    if (scene) scene->controllerChanged(event);
}

}  // namespace detail

Vec2 Touch::location(ConstNodeRef node) const {
    return detail::invertedOrFlat(detail::transformToRoot(*node)).apply(locationInScene);
}

Vec2 Touch::previousLocation(ConstNodeRef node) const {
    return detail::invertedOrFlat(detail::transformToRoot(*node)).apply(previousLocationInScene);
}

}  // namespace scene
