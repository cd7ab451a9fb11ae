#include <array>
#include <cstddef>

#include "support/cocos_curves.hpp"
#include "support/support.hpp"

using namespace support;

namespace {
// In the order of the measurements.
constexpr std::array curves{
    easing::linear,       easing::sineIn,  easing::sineOut,  easing::sineInOut,  easing::quadIn,    easing::quadOut,
    easing::quadInOut,    easing::cubicIn, easing::cubicOut, easing::cubicInOut, easing::quartIn,   easing::quartOut,
    easing::quartInOut,   easing::quintIn, easing::quintOut, easing::quintInOut, easing::expoIn,    easing::expoOut,
    easing::expoInOut,    easing::circIn,  easing::circOut,  easing::circInOut,  easing::elasticIn, easing::elasticOut,
    easing::elasticInOut, easing::backIn,  easing::backOut,  easing::backInOut,  easing::bounceIn,  easing::bounceOut,
    easing::bounceInOut};
}  // namespace

BOOST_AUTO_TEST_SUITE(base_easing)

BOOST_AUTO_TEST_CASE(the_curves_are_those_of_cocos2d_x_with_exact_ends) {
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const MeasuredCurve& measured = cocosCurves[i];
        BOOST_TEST_CONTEXT(measured.name) {
            // Cocos2d-x lowers all of expoIn by 0.001, and so stops short.
            const double shortfall = measured.name == "expoIn" ? 0.001 : 0;
            for (std::size_t step = 0; step < measured.values.size(); ++step) {
                BOOST_TEST(
                    near(curves[i](0.05 * static_cast<double>(step + 1)), measured.values[step] + shortfall, 2e-5));
            }
            BOOST_TEST(curves[i](0) == 0);
            BOOST_TEST(curves[i](1) == 1);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_cubic_bezier_is_solved_for_time) {
    // With these x, time is the curve's own parameter.
    BOOST_TEST(near(easing::cubicBezier(1.0 / 3, 0, 2.0 / 3, 1)(0.25), 0.15625));
    // The parameter 0.5 gives the point (0.3125, 0.5375).
    BOOST_TEST(near(easing::cubicBezier(0.25, 0.1, 0.25, 1)(0.3125), 0.5375));
    CHECK_REJECTS("x2", easing::cubicBezier(0, 0, 1.5, 1));
}

BOOST_AUTO_TEST_SUITE_END()
