#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <scene/base/geometry.hpp>
#include <scene/fwd.hpp>
#include <scene/time/duration.hpp>
#include <string_view>

#include "graph/action_body.hpp"
#include "graph/warp.hpp"

namespace scene::detail {

/// Up to two `double` members of a node. A null one is left alone.
using Members = std::array<double*, 2>;

/// A step whose effect is a function of its progress, so that only its two ends are events.
class Tween : public ActionBody {
public:
    enum class Mode : std::uint8_t { To, By };

    void start(const Place& place, Duration time) const final;
    [[nodiscard]] Boundary next(const Place& place) const final;
    bool cross(const Place& place, Run& run, Duration& endTime) const final;

    /// None, on a node of the wrong kind.
    [[nodiscard]] virtual Members members(Node& node) const = 0;
    /// Of a "to" step, the member's value when it began at `from`. Of a "by" step, the amount so far.
    [[nodiscard]] virtual double value(const Node& node, std::size_t axis, double from, double progress) const = 0;
    /// The target or the amount, if the way there is a straight line.
    [[nodiscard]] virtual const Vec2* straightGoal() const { return nullptr; }

    [[nodiscard]] bool isTo() const { return mode_ == Mode::To; }
    /// Amounts are factors, as for a scale.
    [[nodiscard]] bool multiplies() const { return multiplies_; }

protected:
    /// Checks the duration; `what` names the action.
    Tween(Duration duration, Mode mode, bool multiplies, std::string_view what);

private:
    Mode mode_ : 1;
    bool multiplies_ : 1;
};

/// A tween that is playing. A node lists its motions: first the "to" steps, then the "by" steps as they began.
///
/// While a "to" step moves a member, the member holds the value that it began from. "By" steps leave the member
/// alone until they end. So reading stores nothing, and what is read does not depend on when it was read before.
struct Motion {
    const Tween* tween = nullptr;  // Null while it is not playing.
    Motion* next = nullptr;
    Members members{};
    Duration start{};
    const Warp* within = nullptr;
    /// Of a "by" step, the amount that the member already holds. Of a "to" step, what ended "by" steps added.
    std::array<double, 2> mark{};
};

/// Leaves the node as it is now.
void freezeMotion(Node& node, Motion& motion);

inline Place Place::after(Footprint used) const {
    return {cursor + used.cursors, motion + used.motions, warp + used.warps, within, luck};
}

}  // namespace scene::detail
