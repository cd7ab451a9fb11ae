#pragma once

#include <cstddef>
#include <cstdint>
#include <scene/base/path.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/line_style.hpp>
#include <vector>

namespace scene::detail {

struct Pen {
    /// In pixels.
    double width = 1;
    LineCap cap = LineCap::Butt;
    LineJoin join = LineJoin::Bevel;
    double miterLimit = 10;
};

/// How much of each pixel a shape covers, from FreeType's rasteriser: exact edges, holes, and no double ink where a
/// stroke crosses itself. Pixels count from the lower left.
class Coverage {
public:
    Coverage(int width, int height);

    /// By the non-zero winding rule.
    void fill(const Path& path, const Transform& toPixels);
    void stroke(const Path& path, const Transform& toPixels, const Pen& pen);
    /// Adds a halo that fades out over `radius` pixels.
    void glow(double radius);

    [[nodiscard]] std::uint8_t at(int x, int y) const { return values_[static_cast<std::size_t>(y) * width_ + x]; }

private:
    struct Outline;
    void draw(Outline& outline);

    int width_;
    int height_;
    std::vector<std::uint8_t> values_;
};

}  // namespace scene::detail
