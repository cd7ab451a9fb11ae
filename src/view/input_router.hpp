#pragma once

#include <map>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/controls.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/view/input.hpp>
#include <scene/view/key.hpp>
#include <set>
#include <utility>

#include "view/gamepad_state.hpp"

namespace scene::detail {

class InputListener {
public:
    virtual ~InputListener() = default;
    /// A key or a gamepad's button has gone down or up. `gamepad` is none for a key.
    virtual void didChange(Controls::Input input, std::optional<int> gamepad, bool isDown) = 0;
};

/// Throws std::invalid_argument for a value that is not finite, or text that is not UTF-8.
void checkInput(const InputEvent& event);

/// Keeps what is held down, and calls the hooks of the node that each event is for. `scene` may be null.
class InputRouter {
public:
    void route(const TouchEvent& event, Scene* scene);
    void route(KeyEvent event, Scene* scene);
    void route(const ControllerEvent& event, Scene* scene);
    void route(const GamepadChange& change, Scene* scene);
    void cancelTouches(Scene* scene);
    /// Cancels the touches, and lets go of the keys and the gamepads.
    void releaseAll(Scene* scene);

    std::set<Key> keys;
    std::set<std::pair<int, int>> buttons;
    std::map<std::pair<int, ControllerAxis>, double> axes;
    GamepadStates gamepads;

private:
    struct Held {
        std::weak_ptr<Node> target;
        Vec2 position;
    };
    using Finger = std::pair<int, MouseButton>;

    void releaseGamepad(int gamepad, Scene* scene);
    void proceed(Finger finger, TouchPhase phase, Vec2 position, Scene& scene);

    std::map<Finger, Held> touches_;
    std::optional<Vec2> pointer_;
};

}  // namespace scene::detail
