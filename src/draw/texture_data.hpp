#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/image.hpp>
#include <scene/draw/texture.hpp>
#include <utility>

namespace scene::detail {

/// Pixels that go to the GPU as one texture.
struct Page : std::enable_shared_from_this<Page> {
    explicit Page(Image pixels) : image(std::move(pixels)) {}

    Image image;
    /// Only a page of glyphs changes, under `mutex`, and each change is counted.
    mutable std::mutex mutex;
    std::uint64_t changes = 0;
    mutable std::atomic<bool> wasCalledTooLarge = false;
};

/// A texture's own space is the unit square, with y up.
struct TextureData {
    /// The whole of `page`, at `scale` pixels a point.
    static TextureData whole(Ptr<const Page> page, double scale = 1);

    Ptr<const Page> page;
    /// To pixels of the page, from its lower left.
    Transform toPage;
    /// The part that has pixels; the rest was trimmed away, and is clear.
    Rect content{0, 0, 1, 1};
    Size size;
    FilteringMode filtering = FilteringMode::Linear;
    bool usesMipmaps = false;
};

struct TextureAccess {
    /// Null if there is no picture.
    static const TextureData* data(const Texture& texture) { return texture.data_.get(); }
    static Texture make(TextureData data) {
        Texture texture;
        texture.data_ = std::make_shared<TextureData>(std::move(data));
        return texture;
    }
};

/// One white pixel, for what has no texture.
const TextureData& plainTexture();

/// The nearest pixel to a point of the texture's own space.
Color sampleTexture(const TextureData& texture, Vec2 point);

}  // namespace scene::detail
