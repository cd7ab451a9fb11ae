#pragma once

#include <cstddef>
#include <memory>
#include <scene/base/geometry.hpp>
#include <scene/draw/blend_mode.hpp>
#include <scene/draw/texture.hpp>
#include <span>
#include <vector>

#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"

namespace scene::detail {

struct Layer;
struct ShaderData;

/// In pixels from the lower left: `x` and `y` of the target, `u` and `v` of the page. The colour is premultiplied.
struct Vertex {
    float x, y;
    Rgba color;
    float u, v;
};

/// Two triangles: lower left, lower right, upper right; lower left, upper right, upper left.
inline constexpr std::size_t verticesPerQuad = 6;

/// What one draw call can share. It borrows, so a list is drawn before the tree changes.
struct Material {
    static Material of(const TextureData& texture, BlendMode blend = BlendMode::Alpha,
                       const ShaderData* shader = nullptr) {
        return {texture.page.get(), nullptr, shader, blend, texture.filtering, texture.usesMipmaps};
    }

    /// One of these two is the picture.
    const Page* page = nullptr;
    const Layer* layer = nullptr;
    const ShaderData* shader = nullptr;
    BlendMode blend = BlendMode::Alpha;
    FilteringMode filtering = FilteringMode::Linear;
    bool usesMipmaps = false;

    friend bool operator==(const Material&, const Material&) = default;
};

/// One draw call.
struct Batch {
    Material material;
    double z = 0;
    std::size_t first = 0;
    std::size_t count = 0;
};

/// All that a back end needs to draw a picture. It keeps its memory from frame to frame.
class DrawList {
public:
    /// Empties the list. `size` is the target's, in pixels.
    void reset(Size size);

    /// Room for one quad, until the next call.
    std::span<Vertex, verticesPerQuad> addQuad(const Material& material, double z) {
        if (batches_.empty() || batches_.back().z != z || batches_.back().material != material) {
            batches_.push_back({material, z, used_, 0});
        }
        if (used_ == vertices_.size()) grow();
        batches_.back().count += verticesPerQuad;
        used_ += verticesPerQuad;
        return std::span<Vertex, verticesPerQuad>(&vertices_[used_ - verticesPerQuad], verticesPerQuad);
    }
    /// A picture drawn apart, of `size` pixels, for quads of this list to show.
    Layer& addLayer(Size size);
    /// Orders what was added by z, ties as they came, and joins neighbours that share a material.
    void finish();

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }
    [[nodiscard]] std::span<const Vertex> vertices(const Batch& batch) const {
        return std::span(vertices_).subspan(batch.first, batch.count);
    }
    /// The whole pixels that its quads touch.
    [[nodiscard]] Rect bounds() const;
    /// With those of its layers.
    [[nodiscard]] std::size_t drawCount() const;
    [[nodiscard]] std::size_t quadCount() const;

    /// Drawn behind everything. Premultiplied.
    Rgba background{};
    /// For shaders, in seconds.
    double time = 0;

private:
    void grow();

    Size size_;
    std::vector<Vertex> vertices_;
    std::vector<Vertex> sorted_;
    std::size_t used_ = 0;
    std::vector<Batch> batches_;
    std::vector<std::unique_ptr<Layer>> layers_;
    std::size_t layersUsed_ = 0;
};

struct Layer {
    DrawList content;
    /// With `isMasked`, the content shows only where this has an alpha of 0.05 or more.
    DrawList mask;
    bool isMasked = false;
};

}  // namespace scene::detail
