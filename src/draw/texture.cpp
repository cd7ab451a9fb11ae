#include <algorithm>
#include <cmath>
#include <memory>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/image.hpp>
#include <scene/draw/texture.hpp>
#include <stdexcept>
#include <utility>

#include "base/check.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"

namespace scene {
namespace detail {
namespace {

TextureData& changeable(const Ptr<TextureData>& data) {
    if (!data) throw std::logic_error("this Texture has no picture");
    return *data;
}

}  // namespace

TextureData TextureData::whole(Ptr<const Page> page, double scale) {
    const Size pixels{page->image.width(), page->image.height()};
    return {.page = std::move(page),
            .toPage = Transform::place({}, 0, {pixels.width, pixels.height}),
            .size = pixels / scale};
}

const TextureData& plainTexture() {
    static const TextureData plain = TextureData::whole(std::make_shared<Page>(Image(1, 1, Color::white)));
    return plain;
}

Color sampleTexture(const TextureData& texture, Vec2 point) {
    if (!texture.content.contains(point)) return Color::clear;
    const Image& image = texture.page->image;
    const Vec2 at = texture.toPage.apply(point);
    const auto index = [](double place, int count) { return static_cast<int>(std::clamp(place, 0.0, count - 1.0)); };
    return image.pixel(index(at.x, image.width()), image.height() - 1 - index(at.y, image.height()));
}

}  // namespace detail

using detail::TextureData;

Texture::Texture(Image image, double scale) {
    detail::require(!image.bytes().empty(), "Texture: image", "must not be empty");
    detail::positive(scale, "Texture: scale");
    data_ = std::make_shared<TextureData>(TextureData::whole(std::make_shared<detail::Page>(std::move(image)), scale));
}

Texture::Texture(const Rect& rect, const Texture& texture) {
    constexpr double slack = 1e-6;  // Sums such as 9 / 10.0 + 1 / 10.0 may miss 1.
    detail::require(static_cast<bool>(texture), "Texture: texture", "must have a picture");
    detail::positive(detail::finite(rect, "Texture: rect").size, "Texture: rect");
    detail::require(rect.minX() > -slack && rect.minY() > -slack && rect.maxX() < 1 + slack && rect.maxY() < 1 + slack,
                    "Texture: rect", "must lie inside (0, 0, 1, 1)");
    TextureData part = *texture.data_;
    const Rect kept = part.content.intersection(rect);
    part.content = {(kept.minX() - rect.minX()) / rect.width(), (kept.minY() - rect.minY()) / rect.height(),
                    kept.width() / rect.width(), kept.height() / rect.height()};
    part.toPage = part.toPage * Transform::place(rect.origin, 0, {rect.width(), rect.height()});
    part.size = {part.size.width * rect.width(), part.size.height * rect.height()};
    data_ = std::make_shared<TextureData>(std::move(part));
}

Size Texture::size() const { return data_ ? data_->size : Size{}; }

Rect Texture::textureRect() const {
    if (!data_) return {0, 0, 1, 1};
    const Image& page = data_->page->image;
    const Rect pixels = data_->toPage.apply(data_->content);
    return {pixels.minX() / page.width(), pixels.minY() / page.height(), pixels.width() / page.width(),
            pixels.height() / page.height()};
}

Image Texture::image() const {
    if (!data_) return {};
    const auto count = [](Vec2 side) { return std::max(1, static_cast<int>(std::lround(side.length()))); };
    Image copy(count({data_->toPage.a, data_->toPage.b}), count({data_->toPage.c, data_->toPage.d}));
    for (int y = 0; y < copy.height(); ++y) {
        for (int x = 0; x < copy.width(); ++x) {
            copy.setPixel(x, y, sampleTexture(*data_, {(x + 0.5) / copy.width(), 1 - (y + 0.5) / copy.height()}));
        }
    }
    return copy;
}

FilteringMode Texture::filteringMode() const { return data_ ? data_->filtering : FilteringMode::Linear; }
void Texture::setFilteringMode(FilteringMode mode) const { detail::changeable(data_).filtering = mode; }
bool Texture::usesMipmaps() const { return data_ && data_->usesMipmaps; }
void Texture::setUsesMipmaps(bool uses) const { detail::changeable(data_).usesMipmaps = uses; }

bool operator==(const Texture& a, const Texture& b) {
    if (!a || !b) return !a && !b;
    return a.data_->page == b.data_->page && a.data_->toPage == b.data_->toPage;
}

}  // namespace scene
