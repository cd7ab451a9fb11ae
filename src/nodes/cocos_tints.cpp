// Those of Cocos2d-x's actions that need a sprite or a label.
#include <scene/base/color.hpp>
#include <scene/cocos/actions.hpp>
#include <scene/graph/action.hpp>
#include <scene/time/duration.hpp>

#include "action/linear.hpp"
#include "base/check.hpp"
#include "cocos/units.hpp"
#include "nodes/tint_properties.hpp"

namespace scene::cocos {
using namespace detail;

Action TintTo::create(Duration duration, double red, double green, double blue) {
    const Color color{fromByte(red, "TintTo: red"), fromByte(green, "TintTo: green"), fromByte(blue, "TintTo: blue")};
    return Action::group(Action::colorize(1, 0), linearTo<TintChannels::RedAndGreen>({color.r, color.g}, duration),
                         linearTo<TintChannels::Blue>({color.b, 0}, duration));
}

Action TintBy::create(Duration duration, double red, double green, double blue) {
    const Color delta = finite(Color{red / 255, green / 255, blue / 255}, "TintBy: each part");
    return Action::group(Action::colorize(1, 0), linearBy<TintChannels::RedAndGreen>({delta.r, delta.g}, duration),
                         linearBy<TintChannels::Blue>({delta.b, 0}, duration));
}

}  // namespace scene::cocos
