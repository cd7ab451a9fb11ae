#include <algorithm>
#include <ostream>
#include <scene/base/geometry.hpp>

namespace scene {

Vec2 Vec2::normalized() const {
    const double size = length();
    return size == 0 ? Vec2{} : *this / size;
}

Vec2 Vec2::rotated(double angle) const {
    const Vec2 turn = fromAngle(angle);
    return {x * turn.x - y * turn.y, x * turn.y + y * turn.x};
}

bool Rect::contains(Vec2 point) const {
    return point.x >= minX() && point.x < maxX() && point.y >= minY() && point.y < maxY();
}

bool Rect::intersects(const Rect& other) const { return !intersection(other).isEmpty(); }

Rect Rect::intersection(const Rect& other) const {
    const Vec2 low{std::max(minX(), other.minX()), std::max(minY(), other.minY())};
    const Vec2 high{std::min(maxX(), other.maxX()), std::min(maxY(), other.maxY())};
    if (high.x <= low.x || high.y <= low.y) return {};
    return {low, {high.x - low.x, high.y - low.y}};
}

Rect Rect::unionWith(const Rect& other) const {
    const Vec2 low{std::min(minX(), other.minX()), std::min(minY(), other.minY())};
    return {low, {std::max(maxX(), other.maxX()) - low.x, std::max(maxY(), other.maxY()) - low.y}};
}

Rect Rect::insetBy(double dx, double dy) const {
    return centered({std::max(0.0, width() - 2 * dx), std::max(0.0, height() - 2 * dy)}, center());
}

std::ostream& operator<<(std::ostream& out, Vec2 value) { return out << '(' << value.x << ", " << value.y << ')'; }
std::ostream& operator<<(std::ostream& out, Size value) { return out << value.width << " x " << value.height; }
std::ostream& operator<<(std::ostream& out, const Rect& value) { return out << value.size << " at " << value.origin; }

}  // namespace scene
