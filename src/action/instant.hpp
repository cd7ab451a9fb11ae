#pragma once

#include <functional>
#include <scene/graph/action.hpp>
#include <scene/time/duration.hpp>
#include <string_view>

#include "graph/action_body.hpp"
#include "graph/run.hpp"

namespace scene::detail {

/// A step that takes no time and makes one call. `name` must be a literal.
/// With no `reverse` it is its own reverse.
Action instantAction(std::string_view name, NodeCallback callback, Action (*reverse)() = nullptr);

/// The same for a callback of the game's. See `Work::mayOwnNodes`.
Action callAction(NodeCallback callback, bool mayOwnNodes);

/// The base of such steps.
class Instant : public ActionBody, private Call {
public:
    void start(const Place& place, Duration time) const final { place.cursor->time = time; }
    [[nodiscard]] Boundary next(const Place& place) const final { return {place.cursor->time, Phase::Begin}; }
    bool cross(const Place& place, Run& run, Duration& endTime) const final {
        run.callAfterwards(*this);
        endTime = place.cursor->time;
        return true;
    }

protected:
    Instant() : ActionBody({}) {}
};

}  // namespace scene::detail
