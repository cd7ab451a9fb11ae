#include "sfml/renderer.hpp"

#include <array>
#include <cstddef>
#include <scene/base/geometry.hpp>
#include <scene/draw/blend_mode.hpp>
#include <span>

#include "draw/draw_list.hpp"
#include "draw/painter.hpp"
#include "draw/pixels.hpp"
#include "draw/shader_data.hpp"
#include "sfml/gpu_cache.hpp"

namespace scene::detail {
namespace {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) && offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, u) == offsetof(sf::Vertex, texCoords),
              "a draw list goes to SFML without a copy");

void drawTriangles(sf::RenderTarget& target, std::span<const Vertex> vertices, const sf::RenderStates& states) {
    target.draw(reinterpret_cast<const sf::Vertex*>(vertices.data()), vertices.size(), sf::PrimitiveType::Triangles,
                states);
}

/// For premultiplied colours.
sf::BlendMode blendFor(BlendMode mode) {
    using F = sf::BlendMode::Factor;
    using E = sf::BlendMode::Equation;
    const auto colorOnly = [](F source, F destination, E equation = E::Add) {
        return sf::BlendMode(source, destination, equation, F::Zero, F::One, E::Add);
    };
    switch (mode) {
        case BlendMode::Alpha: break;
        case BlendMode::Add: return colorOnly(F::One, F::One);
        case BlendMode::Subtract: return colorOnly(F::One, F::One, E::ReverseSubtract);
        case BlendMode::Multiply: return colorOnly(F::DstColor, F::Zero);
        case BlendMode::MultiplyX2: return colorOnly(F::DstColor, F::SrcColor);
        case BlendMode::Screen: return colorOnly(F::One, F::OneMinusSrcColor);
        case BlendMode::Replace: return {F::One, F::Zero};
        case BlendMode::MultiplyAlpha: return colorOnly(F::DstColor, F::OneMinusSrcAlpha);
    }
    return {F::One, F::OneMinusSrcAlpha};
}

/// The whole of a target. Its texture is read from the top, as SFML reads a render texture.
std::array<Vertex, verticesPerQuad> coverOf(Size size, Rgba color) {
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    const auto corner = [&](float x, float y) { return Vertex{x, y, color, x, height - y}; };
    return {corner(0, 0), corner(width, 0),      corner(width, height),
            corner(0, 0), corner(width, height), corner(0, height)};
}

sf::View viewWithYUp(Size size, const sf::FloatRect& viewport) {
    const sf::Vector2f extent(static_cast<float>(size.width), static_cast<float>(size.height));
    sf::View view(extent / 2.0F, {extent.x, -extent.y});
    view.setViewport(viewport);
    return view;
}

const ShaderData& maskShader() {
    static const ShaderData shader{
        .title = "the shader of CropNode",
        .source = "void main() { gl_FragColor = vec4(step(0.05, texture2D(u_texture, v_tex_coord).a)); }",
        .uniforms = {}};
    return shader;
}

}  // namespace

void Renderer::draw(const DrawList& list, sf::RenderTarget& target) {
    const sf::View previous = target.getView();
    target.setView(viewWithYUp(list.size(), previous.getViewport()));
    drawList(list, target);
    target.setView(previous);
    cache_.endFrame();
}

void Renderer::drawList(const DrawList& list, sf::RenderTarget& target) {
    const auto [red, green, blue, alpha] = list.background;
    if (alpha == 255 && target.getView().getViewport() == sf::View().getViewport()) {
        target.clear({red, green, blue});
    } else if (alpha > 0) {
        drawTriangles(target, coverOf(list.size(), list.background), blendFor(BlendMode::Alpha));
    }
    const Layer* layer = nullptr;
    const sf::RenderTexture* drawn = nullptr;
    for (const Batch& batch : list.batches()) {
        if (batch.material.layer && batch.material.layer != layer) {
            cache_.giveBack(drawn);
            layer = batch.material.layer;
            drawn = drawLayer(*layer);
        }
        if (!batch.material.layer || drawn) drawBatch(list, batch, target, batch.material.layer ? drawn : nullptr);
    }
    cache_.giveBack(drawn);
}

void Renderer::drawBatch(const DrawList& list, const Batch& batch, sf::RenderTarget& target,
                         const sf::RenderTexture* layer) {
    sf::RenderStates states(blendFor(batch.material.blend));
    if (batch.material.shader) states.shader = cache_.shader(*batch.material.shader, list.time);
    sf::Vector2f scale{1, -1};
    float top = 0;
    if (layer) {
        states.texture = &layer->getTexture();
        top = static_cast<float>(layer->getSize().y);
    } else {
        const GpuCache::Picture& picture = cache_.picture(batch.material);
        states.texture = &picture.texture;
        scale = picture.scale;
    }
    const std::span<const Vertex> vertices = list.vertices(batch);
    if (scale == sf::Vector2f{1, 1}) return drawTriangles(target, vertices, states);
    adjusted_.clear();
    for (const auto& [x, y, color, u, v] : vertices) adjusted_.push_back({x, y, color, u * scale.x, top + v * scale.y});
    drawTriangles(target, adjusted_, states);
}

sf::RenderTexture* Renderer::drawApart(const DrawList& list) {
    sf::RenderTexture* const target =
        cache_.borrowTarget({static_cast<unsigned>(list.size().width), static_cast<unsigned>(list.size().height)});
    if (!target) return nullptr;
    target->setView(viewWithYUp(list.size(), sf::View().getViewport()));
    target->clear(sf::Color::Transparent);
    drawList(list, *target);
    target->display();
    return target;
}

sf::RenderTexture* Renderer::drawLayer(const Layer& layer) {
    sf::RenderTexture* const content = drawApart(layer.content);
    const sf::RenderTexture* const mask = content && layer.isMasked ? drawApart(layer.mask) : nullptr;
    if (!mask) return content;
    sf::RenderStates states(sf::BlendMode(sf::BlendMode::Factor::Zero, sf::BlendMode::Factor::SrcAlpha));
    states.texture = &mask->getTexture();
    states.shader = cache_.shader(maskShader(), 0);
    drawTriangles(*content, coverOf(layer.content.size(), {255, 255, 255, 255}), states);
    content->display();
    cache_.giveBack(mask);
    return content;
}

}  // namespace scene::detail
