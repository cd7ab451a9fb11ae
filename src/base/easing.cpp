#include <cmath>
#include <scene/base/easing.hpp>
#include <scene/base/geometry.hpp>

#include "base/check.hpp"

namespace scene::easing {
namespace {

// Each family is one accelerating shape; `in`, `out` and `inOut` make the three curves from it and pin the ends.
using Shape = double (*)(double);

double in(Shape shape, double t) {
    if (t <= 0) return 0;
    return t >= 1 ? 1 : shape(t);
}
double out(Shape shape, double t) { return 1 - in(shape, 1 - t); }
double inOut(Shape shape, double t) { return t < 0.5 ? in(shape, 2 * t) / 2 : 1 - in(shape, 2 - 2 * t) / 2; }

double sine(double t) { return 1 - std::cos(t * pi / 2); }
double quad(double t) { return t * t; }
double cubic(double t) { return t * t * t; }
double quart(double t) { return quad(quad(t)); }
double quint(double t) { return quart(t) * t; }
double expo(double t) { return std::exp2(10 * (t - 1)); }
double circ(double t) { return 1 - std::sqrt(1 - t * t); }

double elastic(double t) { return expo(t) * std::cos((t - 1) * 2 * pi / 0.3); }

// Both pulls give an overshoot of 10% of the whole curve.
double pullBack(double t, double pull) { return t * t * ((pull + 1) * t - pull); }
double back(double t) { return pullBack(t, 1.70158); }
double wideBack(double t) { return pullBack(t, 1.70158 * 1.525); }

// Parabolic arcs under one gravity, each half as wide as the next, in units of 1 / 2.75.
double bounce(double t) {
    const double x = (1 - t) * 2.75;
    const auto arc = [x](double peak, double halfWidth) { return quad(halfWidth) - quad(x - peak); };
    if (x < 1) return arc(0, 1);
    if (x < 2) return arc(1.5, 0.5);
    return x < 2.5 ? arc(2.25, 0.25) : arc(2.625, 0.125);
}

double bezier(double first, double second, double s) {
    return 3 * (1 - s) * s * ((1 - s) * first + s * second) + cubic(s);
}

}  // namespace

double linear(double t) { return t; }
double easeIn(double t) { return quadIn(t); }
double easeOut(double t) { return quadOut(t); }
double easeInEaseOut(double t) { return quadInOut(t); }

double sineIn(double t) { return in(sine, t); }
double sineOut(double t) { return out(sine, t); }
double sineInOut(double t) { return inOut(sine, t); }
double quadIn(double t) { return in(quad, t); }
double quadOut(double t) { return out(quad, t); }
double quadInOut(double t) { return inOut(quad, t); }
double cubicIn(double t) { return in(cubic, t); }
double cubicOut(double t) { return out(cubic, t); }
double cubicInOut(double t) { return inOut(cubic, t); }
double quartIn(double t) { return in(quart, t); }
double quartOut(double t) { return out(quart, t); }
double quartInOut(double t) { return inOut(quart, t); }
double quintIn(double t) { return in(quint, t); }
double quintOut(double t) { return out(quint, t); }
double quintInOut(double t) { return inOut(quint, t); }
double expoIn(double t) { return in(expo, t); }
double expoOut(double t) { return out(expo, t); }
double expoInOut(double t) { return inOut(expo, t); }
double circIn(double t) { return in(circ, t); }
double circOut(double t) { return out(circ, t); }
double circInOut(double t) { return inOut(circ, t); }
double elasticIn(double t) { return in(elastic, t); }
double elasticOut(double t) { return out(elastic, t); }
double elasticInOut(double t) { return inOut(elastic, t); }
double backIn(double t) { return in(back, t); }
double backOut(double t) { return out(back, t); }
double backInOut(double t) { return inOut(wideBack, t); }
double bounceIn(double t) { return in(bounce, t); }
double bounceOut(double t) { return out(bounce, t); }
double bounceInOut(double t) { return inOut(bounce, t); }

Easing cubicBezier(double x1, double y1, double x2, double y2) {
    detail::require(x1 >= 0 && x1 <= 1, "cubicBezier: x1", "must be from 0 to 1");
    detail::require(x2 >= 0 && x2 <= 1, "cubicBezier: x2", "must be from 0 to 1");
    detail::finite(y1, "cubicBezier: y1");
    detail::finite(y2, "cubicBezier: y2");
    return [=](double t) {
        if (t <= 0 || t >= 1) return t <= 0 ? 0.0 : 1.0;
        double s = 0.5;
        double stride = 0.25;
        for (int halving = 0; halving < 40; ++halving, stride /= 2) s += bezier(x1, x2, s) < t ? stride : -stride;
        return bezier(y1, y2, s);
    };
}

}  // namespace scene::easing
