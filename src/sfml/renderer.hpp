#pragma once

#include <vector>

#include "draw/draw_list.hpp"
#include "sfml/gpu_cache.hpp"

namespace scene::detail {

/// Draws a draw list with SFML.
class Renderer {
public:
    /// Fills the viewport of the target's present view, and leaves that view as it was.
    void draw(const DrawList& list, sf::RenderTarget& target);

private:
    void drawList(const DrawList& list, sf::RenderTarget& target);
    void drawBatch(const DrawList& list, const Batch& batch, sf::RenderTarget& target, const sf::RenderTexture* layer);
    /// A borrowed target that holds the picture, or null.
    sf::RenderTexture* drawApart(const DrawList& list);
    sf::RenderTexture* drawLayer(const Layer& layer);

    GpuCache cache_;
    std::vector<Vertex> adjusted_;
};

}  // namespace scene::detail
