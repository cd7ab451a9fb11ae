#pragma once

#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/fwd.hpp>
#include <scene/graph/constraint.hpp>
#include <scene/graph/node.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/time/duration.hpp>
#include <string>
#include <vector>

#include "graph/roster.hpp"

namespace scene::detail {

/// What the graph needs of a physics body.
class NodeBody {
public:
    virtual ~NodeBody() = default;
    /// None of these runs the game's code.
    virtual void enter(Scene& scene) = 0;
    virtual void exit() = 0;
    /// The node is letting go of the body.
    virtual void disown() = 0;
    virtual void copyTo(Node& node) const = 0;
    /// Where to draw the node, whose own transform is `actual`, between two steps.
    [[nodiscard]] virtual Transform interpolated(const Transform& actual) const = 0;
};

/// What a setter gave a property that a "to" step is moving. It shows until the node's time moves on.
struct Override {
    const double* member;
    double value;
    Duration time;
};

/// What few nodes use, kept out of line.
struct NodeExtras {
    std::string name;
    UserData userData;
    std::vector<Constraint> constraints;
    Ptr<NodeBody> body;
    std::vector<Override> overrides;
    /// Where its constraints put the node, and how far from there it is drawn: see `NodeAccess::constrain`.
    Vec2 constrainedTo;
    Vec2 drawnShift;
    /// How many blinks are playing, and what the node was before the first.
    int blinks = 0;
    bool wasHiddenBeforeBlinks = false;
    /// Owns nothing. It dies with the node, so that even one on the stack can be watched.
    Ptr<Node> beacon;

    std::optional<int> updatePriority;
    Roster::Seat updateSeat;
    Roster::Seat constraintSeat;
    Roster::Seat finishSeat;

    /// The time of speed actions: the node's own, but for its speed.
    std::unique_ptr<LocalClock> parentClock;
    /// The latest `speedTo`, and what `speedBy` has added on top of it.
    const Work* speedLeader = nullptr;
    double speedOffset = 0;
};

}  // namespace scene::detail
