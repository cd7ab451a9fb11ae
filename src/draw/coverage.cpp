#include "draw/coverage.hpp"

#include <ft2build.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <scene/base/geometry.hpp>
#include <scene/base/path.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <span>
#include <vector>

#include "draw/typeface.hpp"
#include FT_OUTLINE_H
#include FT_STROKER_H

namespace scene::detail {
namespace {

/// FreeType counts an outline's points in 16 bits, and refuses coordinates far beyond this many pixels.
constexpr std::size_t mostOutlinePoints = 30'000;
constexpr double farthestPixel = 100'000;
constexpr std::size_t pointsPerStroke = 1'000;

FT_Library rasteriser() {
    thread_local const Ptr<FT_LibraryRec_> library = makeFreeType();
    return library.get();
}

FT_Pos toFixed(double pixels) { return std::lround(std::clamp(pixels, -farthestPixel, farthestPixel) * 64); }

/// Leaves out points within a quarter of a pixel of the one before, whose directions would be mostly rounding.
std::vector<FT_Vector> fixedPoints(const Path::Subpath& subpath, const Transform& toPixels) {
    std::vector<FT_Vector> points;
    for (const Vec2& point : subpath.points) {
        const Vec2 pixel = toPixels.apply(point);
        const FT_Vector next{toFixed(pixel.x), toFixed(pixel.y)};
        if (points.empty() || std::abs(next.x - points.back().x) + std::abs(next.y - points.back().y) >= 16) {
            points.push_back(next);
        }
    }
    return points;
}

/// One pass of a box blur along `count` values that are `step` apart.
void blurLine(std::uint8_t* values, int count, std::ptrdiff_t step, int reach) {
    std::vector<int> sums(count + 1);
    for (int i = 0; i < count; ++i) sums[i + 1] = sums[i] + values[i * step];
    for (int i = 0; i < count; ++i) {
        const int total = sums[std::min(i + reach + 1, count)] - sums[std::max(i - reach, 0)];
        values[i * step] = static_cast<std::uint8_t>(total / (2 * reach + 1));
    }
}

}  // namespace

struct Coverage::Outline : FT_Outline {
    Outline(std::size_t pointCount, std::size_t contourCount) : FT_Outline{} {
        FT_Outline_New(rasteriser(), static_cast<FT_UInt>(pointCount), static_cast<FT_Int>(contourCount), this);
        isUsable = points != nullptr;
        n_points = n_contours = 0;
    }
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;
    ~Outline() { FT_Outline_Done(rasteriser(), this); }

    bool isUsable = false;
};

Coverage::Coverage(int width, int height)
    : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height) {}

void Coverage::draw(Outline& outline) {
    FT_Raster_Params parameters{};
    parameters.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    parameters.clip_box = {0, 0, width_, height_};
    parameters.user = this;
    parameters.gray_spans = [](int y, int count, const FT_Span* spans, void* user) {
        Coverage& self = *static_cast<Coverage*>(user);
        for (const FT_Span& span : std::span(spans, count)) {
            const std::size_t first = static_cast<std::size_t>(y) * self.width_ + span.x;
            for (std::uint8_t& value : std::span(self.values_).subspan(first, span.len))
                value = std::max(value, span.coverage);
        }
    };
    FT_Outline_Render(rasteriser(), &outline, &parameters);
}

void Coverage::fill(const Path& path, const Transform& toPixels) {
    std::vector<std::vector<FT_Vector>> rings;
    std::size_t total = 0;
    for (const Path::Subpath& subpath : path.subpaths())
        total += rings.emplace_back(fixedPoints(subpath, toPixels)).size();
    const std::size_t stride = total / mostOutlinePoints + 1;
    std::erase_if(rings, [&](const auto& ring) { return ring.size() < 3 * stride; });
    Outline outline(total / stride, rings.size());
    if (!outline.isUsable) return;
    for (const auto& ring : rings) {
        for (std::size_t i = 0; i + stride <= ring.size(); i += stride) {
            outline.points[outline.n_points] = ring[i];
            outline.tags[outline.n_points++] = FT_CURVE_TAG_ON;
        }
        outline.contours[outline.n_contours++] = static_cast<decltype(outline.n_points)>(outline.n_points - 1);
    }
    draw(outline);
}

void Coverage::stroke(const Path& path, const Transform& toPixels, const Pen& pen) {
    constexpr std::array caps{FT_STROKER_LINECAP_BUTT, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINECAP_SQUARE};
    constexpr std::array joins{FT_STROKER_LINEJOIN_MITER_FIXED, FT_STROKER_LINEJOIN_ROUND, FT_STROKER_LINEJOIN_BEVEL};
    FT_Stroker stroker = nullptr;
    if (FT_Stroker_New(rasteriser(), &stroker) != 0) throw std::bad_alloc();
    const Ptr<FT_StrokerRec_> owner(stroker, FT_Stroker_Done);

    const auto strokeRun = [&](std::span<FT_Vector> points, bool isClosed) {
        FT_Stroker_Set(stroker, toFixed(pen.width / 2), caps.at(static_cast<std::size_t>(pen.cap)),
                       joins.at(static_cast<std::size_t>(pen.join)),
                       std::lround(std::min(pen.miterLimit, 1e3) * 0x10000));
        FT_Stroker_BeginSubPath(stroker, points.data(), isClosed ? 0 : 1);
        for (FT_Vector& point : points.subspan(1)) FT_Stroker_LineTo(stroker, &point);
        FT_UInt pointCount = 0;
        FT_UInt contourCount = 0;
        if (FT_Stroker_EndSubPath(stroker) != 0 || FT_Stroker_GetCounts(stroker, &pointCount, &contourCount) != 0)
            return;
        Outline outline(pointCount, contourCount);
        if (!outline.isUsable) return;
        FT_Stroker_Export(stroker, &outline);
        draw(outline);
    };
    for (const Path::Subpath& subpath : path.subpaths()) {
        std::vector<FT_Vector> points = fixedPoints(subpath, toPixels);
        const bool isWhole = points.size() <= pointsPerStroke;
        if (subpath.closed && !isWhole) points.insert(points.end(), {points[0], points[1]});
        // A long line goes in runs that share a segment, so that every corner has its join.
        for (std::size_t first = 0; first + 1 < points.size(); first += pointsPerStroke - 2) {
            strokeRun(std::span(points).subspan(first, std::min(pointsPerStroke, points.size() - first)),
                      subpath.closed && isWhole);
            if (isWhole) break;
        }
    }
}

void Coverage::glow(double radius) {
    const int reach = static_cast<int>(std::clamp(radius / 2, 1.0, 4096.0));
    std::vector<std::uint8_t> halo = values_;
    for (int pass = 0; pass < 2; ++pass) {
        for (int y = 0; y < height_; ++y) blurLine(&halo[static_cast<std::size_t>(y) * width_], width_, 1, reach);
        for (int x = 0; x < width_; ++x) blurLine(&halo[x], height_, width_, reach);
    }
    // However thin the line, its halo starts bright.
    const int peak = std::max<int>(std::ranges::max(halo), 1);
    for (std::size_t i = 0; i < halo.size(); ++i) {
        values_[i] = std::max(values_[i], static_cast<std::uint8_t>(halo[i] * 200 / peak));
    }
}

}  // namespace scene::detail
