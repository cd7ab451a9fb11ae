#include <algorithm>
#include <functional>
#include <memory>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/image.hpp>
#include <utility>
#include <vector>

#include "draw/atlas_data.hpp"
#include "draw/page.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"

namespace scene::detail {
namespace {

constexpr int atlasPageSide = 2048;
/// Each picture's edge is repeated outwards, so that a shader can read the page as it is.
constexpr int border = 2;

struct Slot {
    const LooseImage* loose;
    int left;
    int top;
};

void makePage(const std::vector<Slot>& slots, AtlasData& atlas) {
    int width = 0;
    int height = 0;
    for (const auto& [loose, left, top] : slots) {
        width = std::max(width, left + loose->image.width() + border);
        height = std::max(height, top + loose->image.height() + border);
    }
    const auto page = std::make_shared<Page>(Image(width, height));
    for (const auto& [loose, left, top] : slots) {
        const Image& image = loose->image;
        for (int y = -border; y < image.height() + border; ++y) {
            for (int x = -border; x < image.width() + border; ++x) {
                std::ranges::copy(
                    pixelAt(image, std::clamp(x, 0, image.width() - 1), std::clamp(y, 0, image.height() - 1)),
                    pixelAt(page->image, left + x, top + y).begin());
            }
        }
        const Vec2 pixels{image.width(), image.height()};
        atlas.add(loose->name, {.page = page,
                                .toPage = Transform::place({left, height - top - image.height()}, 0, pixels),
                                .size = Size{pixels.x, pixels.y} / loose->scale,
                                .hasNeighbours = true});
    }
}

}  // namespace

// In rows, tallest first.
void packImages(std::vector<LooseImage> images, AtlasData& atlas) {
    std::ranges::stable_sort(images, std::greater{}, [](const LooseImage& loose) { return loose.image.height(); });
    std::vector<Slot> slots;
    int x = 0;
    int y = 0;
    int rowHeight = 0;
    for (LooseImage& loose : images) {
        const int width = loose.image.width() + 2 * border;
        const int height = loose.image.height() + 2 * border;
        if (std::max(width, height) > atlasPageSide) {
            atlas.add(loose.name, TextureData::whole(std::make_shared<Page>(std::move(loose.image)), loose.scale));
            continue;
        }
        if (x + width > atlasPageSide) {
            x = 0;
            y += std::exchange(rowHeight, 0);
        }
        if (y + height > atlasPageSide) {
            makePage(std::exchange(slots, {}), atlas);
            x = y = rowHeight = 0;
        }
        slots.push_back({&loose, x + border, y + border});
        x += width;
        rowHeight = std::max(rowHeight, height);
    }
    if (!slots.empty()) makePage(slots, atlas);
}

}  // namespace scene::detail
