#pragma once

#include <map>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/view/input.hpp>
#include <scene/view/key.hpp>
#include <set>
#include <utility>

namespace scene::detail {

/// Throws std::invalid_argument for a value that is not finite, or text that is not UTF-8.
void checkInput(const InputEvent& event);

/// Keeps what is held down, and calls the hooks of the node that each event is for. `scene` may be null.
class InputRouter {
public:
    void route(const TouchEvent& event, Scene* scene);
    void route(KeyEvent event, Scene* scene);
    void route(const ControllerEvent& event, Scene* scene);
    void cancelTouches(Scene* scene);
    /// Cancels the touches, and lets go of the keys.
    void releaseAll(Scene* scene);

    std::set<Key> keys;
    std::set<std::pair<int, int>> buttons;
    std::map<std::pair<int, ControllerAxis>, double> axes;

private:
    struct Held {
        std::weak_ptr<Node> target;
        Vec2 position;
    };
    using Finger = std::pair<int, MouseButton>;

    void proceed(Finger finger, TouchPhase phase, Vec2 position, Scene& scene);

    std::map<Finger, Held> touches_;
    std::optional<Vec2> pointer_;
};

}  // namespace scene::detail
