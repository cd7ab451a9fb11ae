#pragma once

#include <cmath>
#include <cstddef>
#include <scene/base/geometry.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/node.hpp>
#include <scene/time/duration.hpp>
#include <string_view>

#include "base/check.hpp"
#include "graph/motion.hpp"
#include "graph/node_access.hpp"

namespace scene::detail {

/// Exact at both ends.
inline double between(double from, double to, double progress) {
    return progress == 1 ? to : from + (to - from) * progress;
}

/// A tween in a straight line. `Property` gives `members(node)`, `name` and `multiplies`.
template <class Property>
class Linear : public Tween {
public:
    Linear(Mode mode, Vec2 goal, Duration duration)
        : Tween(duration, mode, Property::multiplies, Property::name), goal_(goal) {}

    [[nodiscard]] Members members(Node& node) const override { return Property::members(node); }

    [[nodiscard]] double value(const Node& /*node*/, std::size_t axis, double from, double progress) const override {
        const double neutral = Property::multiplies ? 1 : 0;
        return between(isTo() ? from : neutral, axis == 0 ? goal_.x : goal_.y, progress);
    }

    [[nodiscard]] Action reversed() const override {
        if (isTo()) return Action::wait(length());
        if (!Property::multiplies) return makeAction<Linear>(Mode::By, -goal_, length());
        const Vec2 inverse{1 / goal_.x, 1 / goal_.y};
        require(std::isfinite(inverse.x) && std::isfinite(inverse.y), "reversed: a scale by 0", "cannot be undone");
        return makeAction<Linear>(Mode::By, inverse, length());
    }

    [[nodiscard]] const Vec2* straightGoal() const override { return &goal_; }
    [[nodiscard]] std::string_view name() const override { return Property::name; }

protected:
    [[nodiscard]] Vec2 goal() const { return goal_; }

private:
    Vec2 goal_;
};

template <class Property>
Action tweenTo(Vec2 target, Duration duration) {
    return makeAction<Linear<Property>>(Tween::Mode::To, target, duration);
}

template <class Property>
Action tweenBy(Vec2 amount, Duration duration) {
    return makeAction<Linear<Property>>(Tween::Mode::By, amount, duration);
}

struct Additive {
    static constexpr bool multiplies = false;
};

/// One axis of a property that has two.
template <class Property, std::size_t Axis>
struct OneAxis : Property {
    static Members members(Node& node) {
        Members both = Property::members(node);
        both[1 - Axis] = nullptr;
        return both;
    }
};

struct Position : Additive {
    static constexpr std::string_view name = "move";
    static Members members(Node& node) { return {&NodeAccess::position(node).x, &NodeAccess::position(node).y}; }
};

struct Rotation : Additive {
    static constexpr std::string_view name = "rotate";
    static Members members(Node& node) { return {&NodeAccess::rotation(node), nullptr}; }
};

struct Scale {
    static constexpr bool multiplies = true;
    static constexpr std::string_view name = "scale";
    static Members members(Node& node) { return {&NodeAccess::scale(node).x, &NodeAccess::scale(node).y}; }
};

}  // namespace scene::detail
