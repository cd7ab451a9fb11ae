#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/path.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/image.hpp>
#include <scene/draw/line_style.hpp>
#include <scene/draw/texture.hpp>
#include <scene/nodes/shape_node.hpp>
#include <utility>

#include "base/check.hpp"
#include "draw/coverage.hpp"
#include "draw/draw_list.hpp"
#include "draw/painter.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"
#include "graph/space.hpp"

namespace scene {

/// The part `area` of the node's space, at `scale` pixels a point.
struct ShapeNode::Picture {
    [[nodiscard]] bool serves(const Rect& needed, double neededScale) const {
        const Rect roomy = area.insetBy(-1e-6, -1e-6);
        return scale == neededScale && roomy.contains(needed.origin) && roomy.contains({needed.maxX(), needed.maxY()});
    }

    Rect area;
    double scale = 1;
    detail::TextureData texture;
};

namespace {

/// A shape larger than this is drawn only around what is in view.
constexpr double wholeShapePixels = 2048;
constexpr double mostShapePixels = 8192;

/// The colour of each pixel: the stroke over the fill.
Image composite(const ShapeNode& shape, const Rect& pathBox, const Transform& toPixels, int width, int height) {
    detail::Coverage fill(width, height);
    detail::Coverage stroke(width, height);
    if (shape.fillColor().a > 0) fill.fill(shape.path(), toPixels);
    if (shape.strokeColor().a > 0 && shape.lineWidth() > 0) {
        stroke.stroke(shape.path(), toPixels,
                      {shape.lineWidth() * toPixels.a, shape.lineCap(), shape.lineJoin(), shape.miterLimit()});
        if (shape.glowWidth() > 0) stroke.glow(shape.glowWidth() * toPixels.a);
    }
    const Texture pattern = shape.fillTexture();
    const Transform toPattern = detail::invertedOrFlat(toPixels * detail::fromUnitSquare(pathBox));
    const auto share = [&](std::uint8_t covered) {
        return shape.isAntialiased() ? covered / 255.0 : std::round(covered / 255.0);
    };
    const detail::Rgba solid = detail::straight(shape.fillColor());

    const auto colorAt = [&](int x, int y) {
        if (!pattern && fill.at(x, y) == 255 && stroke.at(x, y) == 0) return solid;
        Color under = shape.fillColor();
        if (pattern) {
            const Vec2 at = toPattern.apply(Vec2{x + 0.5, y + 0.5});
            const Color texel = sampleTexture(*detail::TextureAccess::data(pattern),
                                              {std::clamp(at.x, 0.0, 0.99999), std::clamp(at.y, 0.0, 0.99999)});
            under = {under.r * texel.r, under.g * texel.g, under.b * texel.b, under.a * texel.a};
        }
        const double over = detail::clampUnit(shape.strokeColor().a) * share(stroke.at(x, y));
        const double alpha = over + detail::clampUnit(under.a) * share(fill.at(x, y)) * (1 - over);
        return detail::straight(under.blended(shape.strokeColor(), alpha > 0 ? over / alpha : 0).withAlpha(alpha));
    };
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (fill.at(x, y) == 0 && stroke.at(x, y) == 0) continue;
            std::ranges::copy(colorAt(x, y), detail::pixelAt(image, x, height - 1 - y).begin());
        }
    }
    return image;
}

/// Its pixels line up with the node's origin, and a clear one goes all round.
std::pair<Rect, detail::TextureData> drawShape(const ShapeNode& shape, const Rect& pathBox, const Rect& area,
                                               double scale) {
    scale = std::min(scale, mostShapePixels / std::max(area.width(), area.height()));
    const Vec2 low{std::floor(area.minX() * scale) - 1, std::floor(area.minY() * scale) - 1};
    const Vec2 extent = Vec2{std::ceil(area.maxX() * scale) + 1, std::ceil(area.maxY() * scale) + 1} - low;
    const auto count = [](double pixels) { return static_cast<int>(std::clamp(pixels, 1.0, mostShapePixels + 4)); };
    Image image =
        composite(shape, pathBox, Transform::place(-low, 0, {scale, scale}), count(extent.x), count(extent.y));
    auto texture = detail::TextureData::whole(std::make_shared<detail::Page>(std::move(image)));
    if (!shape.isAntialiased()) texture.filtering = FilteringMode::Nearest;
    return {{low / scale, Size{extent.x, extent.y} / scale}, texture};
}

}  // namespace

ShapeNode::ShapeNode(const Path& path, bool centered) {
    setPath(centered ? Path().addPath(path, Transform::place(-path.boundingBox().center())) : path);
}

template <class T>
void ShapeNode::change(T& member, T value) {
    if constexpr (std::equality_comparable<T>) {
        if (member == value) return;
    }
    member = std::move(value);
    picture_.reset();
    latestOfCopies_ = std::make_shared<std::weak_ptr<const Picture>>();
}

void ShapeNode::setPath(Path path) {
    pathBox_ = path.boundingBox();
    change(path_, std::move(path));
}

void ShapeNode::setFillColor(const Color& color) { change(fillColor_, detail::finite(color, "setFillColor: color")); }
void ShapeNode::setFillTexture(Texture texture) { change(fillTexture_, std::move(texture)); }
void ShapeNode::setStrokeColor(const Color& color) {
    change(strokeColor_, detail::finite(color, "setStrokeColor: color"));
}
void ShapeNode::setLineWidth(double width) { change(lineWidth_, detail::notNegative(width, "setLineWidth: width")); }
void ShapeNode::setGlowWidth(double width) { change(glowWidth_, detail::notNegative(width, "setGlowWidth: width")); }
void ShapeNode::setLineCap(LineCap cap) { change(lineCap_, cap); }
void ShapeNode::setLineJoin(LineJoin join) { change(lineJoin_, join); }
void ShapeNode::setMiterLimit(double limit) { change(miterLimit_, detail::notNegative(limit, "setMiterLimit: limit")); }
void ShapeNode::setAntialiased(bool antialiased) { change(antialiased_, antialiased); }

std::optional<Rect> ShapeNode::contentBounds() const {
    if (path_.isEmpty()) return std::nullopt;
    const double reach = strokeColor_.a > 0 ? lineWidth_ / 2 + glowWidth_ : 0;
    return pathBox_.insetBy(-reach, -reach);
}

void ShapeNode::paint(detail::Painter& painter) const {
    const double tip = lineWidth_ / 2 * (lineJoin_ == LineJoin::Miter ? std::max(miterLimit_, 1.5) : 1.5) + glowWidth_;
    const Rect whole = pathBox_.insetBy(-tip, -tip);
    const Rect inView = detail::invertedOrFlat(painter.transform).apply(Rect{{}, painter.list->size()});
    const double scale = detail::rasterScale(std::max(painter.scale().x, painter.scale().y));
    const bool isHuge = std::max(whole.width(), whole.height()) * scale > wholeShapePixels;
    const Rect needed = isHuge ? whole.intersection(inView) : whole;
    const bool isMeasurable = std::isfinite(needed.width() + needed.height());
    if (path_.isEmpty() || needed.isEmpty() || !isMeasurable || !painter.shows(painter.transform.apply(whole))) return;

    if (!picture_ || !picture_->serves(needed, scale)) picture_ = latestOfCopies_->lock();
    if (!picture_ || !picture_->serves(needed, scale)) {
        const double margin = glowWidth_ + 256 / scale;
        auto [area, texture] = drawShape(*this, pathBox_, whole.intersection(needed.insetBy(-margin, -margin)), scale);
        picture_ = std::make_shared<Picture>(Picture{area, scale, std::move(texture)});
        *latestOfCopies_ = picture_;
    }
    painter.picture(picture_->texture, painter.transform * detail::fromUnitSquare(picture_->area),
                    detail::Material::of(picture_->texture, blendMode_),
                    detail::premultiplied(Color::white, painter.alpha));
}

}  // namespace scene
