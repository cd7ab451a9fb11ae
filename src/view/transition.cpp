#include <scene/base/color.hpp>
#include <scene/time/duration.hpp>
#include <scene/view/transition.hpp>

#include "base/check.hpp"
#include "time/ticks.hpp"

namespace scene {

using Direction = TransitionDirection;

Transition::Transition(Style style, Duration duration, Direction direction)
    : style_(style), direction_(direction), duration_(detail::finiteLength(duration, "Transition: duration")) {}

Transition Transition::fade(const Color& color, Duration duration) {
    Transition transition(Style::Fade, duration);
    transition.color_ = detail::finite(color, "Transition::fade: color");
    return transition;
}

Transition Transition::crossFade(Duration duration) { return {Style::CrossFade, duration}; }
Transition Transition::flipHorizontal(Duration duration) { return {Style::Flip, duration, Direction::Up}; }
Transition Transition::flipVertical(Duration duration) { return {Style::Flip, duration}; }
Transition Transition::push(Direction direction, Duration duration) { return {Style::Push, duration, direction}; }
Transition Transition::moveIn(Direction direction, Duration duration) { return {Style::MoveIn, duration, direction}; }
Transition Transition::reveal(Direction direction, Duration duration) { return {Style::Reveal, duration, direction}; }
Transition Transition::doorsOpenHorizontal(Duration duration) { return {Style::DoorsOpen, duration}; }
Transition Transition::doorsOpenVertical(Duration duration) { return {Style::DoorsOpen, duration, Direction::Up}; }
Transition Transition::doorsCloseHorizontal(Duration duration) { return {Style::DoorsClose, duration}; }
Transition Transition::doorsCloseVertical(Duration duration) { return {Style::DoorsClose, duration, Direction::Up}; }
Transition Transition::doorway(Duration duration) { return {Style::Doorway, duration}; }

}  // namespace scene
