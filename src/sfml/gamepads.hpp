#pragma once

#include <memory>
#include <vector>

#include "view/gamepad_state.hpp"

namespace scene::detail {

/// The gamepads that are plugged in, with their buttons by position.
class Gamepads {
public:
    /// With SDL's layouts if the build has them, and otherwise `withXboxLayout`.
    static std::unique_ptr<Gamepads> make();
    static std::unique_ptr<Gamepads> withXboxLayout();
    virtual ~Gamepads() = default;

    /// The states that they have been through since the last call, and last the present one.
    virtual std::vector<GamepadStates> read() = 0;
};

}  // namespace scene::detail
