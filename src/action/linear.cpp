// Move, rotate, scale and fade.
#include "action/linear.hpp"

#include <cmath>
#include <cstddef>
#include <scene/base/geometry.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/node.hpp>
#include <scene/time/duration.hpp>
#include <string_view>

#include "base/check.hpp"
#include "graph/action_body.hpp"
#include "graph/motion.hpp"
#include "graph/node_access.hpp"

namespace scene {

using namespace detail;

namespace {

struct Alpha : Additive {
    static constexpr std::string_view name = "fade";
    static Members members(Node& node) { return {&NodeAccess::alpha(node), nullptr}; }
};

/// Unlike other "to" steps, fading in and fading out are each other's reverse.
class FullFade final : public Linear<Alpha> {
public:
    FullFade(double alpha, Duration duration) : Linear(Mode::To, {alpha, 0}, duration) {}
    [[nodiscard]] Action reversed() const override { return makeAction<FullFade>(1 - goal().x, length()); }
};

class ShortestTurn final : public Linear<Rotation> {
public:
    ShortestTurn(double angle, Duration duration) : Linear(Mode::To, {angle, 0}, duration) {}
    [[nodiscard]] double value(const Node& /*node*/, std::size_t /*axis*/, double from,
                               double progress) const override {
        return progress == 1 ? goal().x : from + std::remainder(goal().x - from, 2 * pi) * progress;
    }
};

}  // namespace

Action Action::moveBy(Vec2 delta, Duration duration) {
    return tweenBy<Position>(finite(delta, "moveBy: delta"), duration);
}

Action Action::moveTo(Vec2 position, Duration duration) {
    return tweenTo<Position>(finite(position, "moveTo: position"), duration);
}

Action Action::moveToX(double x, Duration duration) {
    return tweenTo<OneAxis<Position, 0>>({finite(x, "moveToX: x"), 0}, duration);
}
Action Action::moveToY(double y, Duration duration) {
    return tweenTo<OneAxis<Position, 1>>({0, finite(y, "moveToY: y")}, duration);
}

Action Action::rotateBy(double angle, Duration duration) {
    return tweenBy<Rotation>({finite(angle, "rotateBy: angle"), 0}, duration);
}

Action Action::rotateTo(double angle, Duration duration, bool shortestUnitArc) {
    finite(angle, "rotateTo: angle");
    return shortestUnitArc ? makeAction<ShortestTurn>(angle, duration) : tweenTo<Rotation>({angle, 0}, duration);
}

Action Action::scaleBy(double x, double y, Duration duration) {
    return tweenBy<Scale>(finite(Vec2{x, y}, "scaleBy: factor"), duration);
}
Action Action::scaleTo(double x, double y, Duration duration) {
    return tweenTo<Scale>(finite(Vec2{x, y}, "scaleTo: scale"), duration);
}

Action Action::scaleXTo(double scale, Duration duration) {
    return tweenTo<OneAxis<Scale, 0>>({finite(scale, "scaleXTo: scale"), 1}, duration);
}

Action Action::scaleYTo(double scale, Duration duration) {
    return tweenTo<OneAxis<Scale, 1>>({1, finite(scale, "scaleYTo: scale")}, duration);
}

Action Action::fadeIn(Duration duration) { return makeAction<FullFade>(1, duration); }
Action Action::fadeOut(Duration duration) { return makeAction<FullFade>(0, duration); }

Action Action::fadeAlphaBy(double delta, Duration duration) {
    return tweenBy<Alpha>({finite(delta, "fadeAlphaBy: delta"), 0}, duration);
}

Action Action::fadeAlphaTo(double alpha, Duration duration) {
    return tweenTo<Alpha>({finite(alpha, "fadeAlphaTo: alpha"), 0}, duration);
}

}  // namespace scene
