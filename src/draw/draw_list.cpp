#include "draw/draw_list.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <scene/base/geometry.hpp>
#include <span>
#include <utility>

namespace scene::detail {

void DrawList::reset(Size size) {
    size_ = size;
    background = {};
    used_ = 0;
    batches_.clear();
    layers_.resize(layersUsed_);
    layersUsed_ = 0;
}

void DrawList::grow() { vertices_.resize(std::max(vertices_.size() * 2, 16 * verticesPerQuad)); }

Layer& DrawList::addLayer(Size size) {
    if (layersUsed_ == layers_.size()) layers_.push_back(std::make_unique<Layer>());
    Layer& layer = *layers_[layersUsed_++];
    layer.isMasked = false;
    for (DrawList* list : {&layer.content, &layer.mask}) {
        list->reset(size);
        list->time = time;
    }
    return layer;
}

void DrawList::finish() {
    if (!std::ranges::is_sorted(batches_, {}, &Batch::z)) {
        std::ranges::stable_sort(batches_, {}, &Batch::z);
        sorted_.resize(vertices_.size());
        std::size_t next = 0;
        for (Batch& batch : batches_) {
            std::ranges::copy(vertices(batch), &sorted_[next]);
            batch.first = std::exchange(next, next + batch.count);
        }
        vertices_.swap(sorted_);
    }
    std::size_t kept = 0;
    for (const Batch& batch : batches_) {
        if (kept > 0 && batches_[kept - 1].material == batch.material) {
            batches_[kept - 1].count += batch.count;
        } else {
            batches_[kept++] = batch;
        }
    }
    batches_.resize(kept);
}

Rect DrawList::bounds() const {
    if (used_ == 0) return {};
    const auto [left, right] = std::ranges::minmax(std::span(vertices_).first(used_), {}, &Vertex::x);
    const auto [bottom, top] = std::ranges::minmax(std::span(vertices_).first(used_), {}, &Vertex::y);
    const Vec2 low{std::floor(left.x), std::floor(bottom.y)};
    return {low, {std::ceil(right.x) - low.x, std::ceil(top.y) - low.y}};
}

std::size_t DrawList::drawCount() const {
    std::size_t count = batches_.size();
    for (const auto& layer : std::span(layers_).first(layersUsed_)) {
        count += layer->content.drawCount() + layer->mask.drawCount();
    }
    return count;
}

std::size_t DrawList::quadCount() const {
    std::size_t count = used_ / verticesPerQuad;
    for (const auto& layer : std::span(layers_).first(layersUsed_)) {
        count += layer->content.quadCount() + layer->mask.quadCount();
    }
    return count;
}

}  // namespace scene::detail
