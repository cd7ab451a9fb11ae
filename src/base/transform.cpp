#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>

namespace scene {

Rect Transform::apply(const Rect& rect) const {
    const Vec2 corner = apply(rect.origin);
    const Vec2 across = Vec2{a, b} * rect.size.width;
    const Vec2 up = Vec2{c, d} * rect.size.height;
    return {corner.x + std::min(across.x, 0.0) + std::min(up.x, 0.0),
            corner.y + std::min(across.y, 0.0) + std::min(up.y, 0.0), std::abs(across.x) + std::abs(up.x),
            std::abs(across.y) + std::abs(up.y)};
}

std::optional<Transform> Transform::inverted() const {
    const double area = a * d - b * c;
    if (!std::isnormal(area)) return std::nullopt;
    return Transform{d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area};
}

}  // namespace scene
