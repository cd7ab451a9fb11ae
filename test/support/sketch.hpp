#pragma once

#include <functional>
#include <optional>
#include <scene/canvas.hpp>
#include <utility>

namespace support {

/// Draws what a function says.
struct Sketch : scene::CanvasNode {
    explicit Sketch(std::function<void(scene::Canvas&)> function) : drawing(std::move(function)) {}

    void draw(scene::Canvas& canvas) const override { drawing(canvas); }
    [[nodiscard]] std::optional<scene::Rect> contentBounds() const override { return bounds; }

    std::function<void(scene::Canvas&)> drawing;
    std::optional<scene::Rect> bounds;
};

}  // namespace support
