#pragma once

#include <scene/base/easing.hpp>
#include <scene/graph/action.hpp>
#include <utility>

namespace scene::detail {

/// Eases `action` on top of any curve that it has already.
inline Action easedOver(const Action& action, Easing curve) {
    return Action::sequence(action).withTiming(std::move(curve));
}

template <double (*Curve)(double)>
struct CocosEase {
    static Action create(const Action& action) { return easedOver(action, Curve); }
};

}  // namespace scene::detail

namespace scene::cocos {

/// t ^ rate. In these three, `rate` must be positive.
struct EaseIn {
    static Action create(const Action& action, double rate);
};
/// t ^ (1 / rate), which is not the mirror image of `EaseIn`.
struct EaseOut {
    static Action create(const Action& action, double rate);
};
struct EaseInOut {
    static Action create(const Action& action, double rate);
};

/// `period` is that of one swing, as a fraction of the duration. It must be positive.
struct EaseElasticIn {
    static Action create(const Action& action, double period = 0.3);
};
struct EaseElasticOut {
    static Action create(const Action& action, double period = 0.3);
};
struct EaseElasticInOut {
    static Action create(const Action& action, double period = 0.3);
};

using EaseSineIn = detail::CocosEase<easing::sineIn>;
using EaseSineOut = detail::CocosEase<easing::sineOut>;
using EaseSineInOut = detail::CocosEase<easing::sineInOut>;
using EaseQuadraticActionIn = detail::CocosEase<easing::quadIn>;
using EaseQuadraticActionOut = detail::CocosEase<easing::quadOut>;
using EaseQuadraticActionInOut = detail::CocosEase<easing::quadInOut>;
using EaseCubicActionIn = detail::CocosEase<easing::cubicIn>;
using EaseCubicActionOut = detail::CocosEase<easing::cubicOut>;
using EaseCubicActionInOut = detail::CocosEase<easing::cubicInOut>;
using EaseQuarticActionIn = detail::CocosEase<easing::quartIn>;
using EaseQuarticActionOut = detail::CocosEase<easing::quartOut>;
using EaseQuarticActionInOut = detail::CocosEase<easing::quartInOut>;
using EaseQuinticActionIn = detail::CocosEase<easing::quintIn>;
using EaseQuinticActionOut = detail::CocosEase<easing::quintOut>;
using EaseQuinticActionInOut = detail::CocosEase<easing::quintInOut>;
using EaseExponentialIn = detail::CocosEase<easing::expoIn>;
using EaseExponentialOut = detail::CocosEase<easing::expoOut>;
using EaseExponentialInOut = detail::CocosEase<easing::expoInOut>;
using EaseCircleActionIn = detail::CocosEase<easing::circIn>;
using EaseCircleActionOut = detail::CocosEase<easing::circOut>;
using EaseCircleActionInOut = detail::CocosEase<easing::circInOut>;
using EaseBackIn = detail::CocosEase<easing::backIn>;
using EaseBackOut = detail::CocosEase<easing::backOut>;
using EaseBackInOut = detail::CocosEase<easing::backInOut>;
using EaseBounceIn = detail::CocosEase<easing::bounceIn>;
using EaseBounceOut = detail::CocosEase<easing::bounceOut>;
using EaseBounceInOut = detail::CocosEase<easing::bounceInOut>;

}  // namespace scene::cocos
