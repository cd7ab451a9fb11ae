#include "draw/painter.hpp"

#include <algorithm>
#include <cmath>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>

#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"
#include "graph/space.hpp"

namespace scene::detail {

double rasterScale(double scale, int stepsAnOctave) {
    const double usable = scale > 1e-6 ? std::min(scale, 1e6) : 1e-6;
    return std::exp2(std::ceil(std::log2(usable) * stepsAnOctave - 0.01) / stepsAnOctave);
}

Rect Painter::visibleRect() const { return invertedOrFlat(transform).apply(list->area); }

void Painter::fill(const Rect& box, const Color& color) const {
    picture(plainTexture(), transform * fromUnitSquare(box), {premultiplied(color, alpha)});
}

void Painter::line(Vec2 from, Vec2 to, const Color& color) const {
    const Vec2 start = transform.apply(from);
    const Vec2 end = transform.apply(to);
    const Vec2 side = Vec2{start.y - end.y, end.x - start.x}.normalized() * 0.75;
    quad(materialOf(plainTexture(), {}), {start - side, end - side, end + side, start + side}, cornersOf({0, 0, 1, 1}),
         premultiplied(color, alpha));
}

}  // namespace scene::detail
