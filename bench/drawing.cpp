#include <SFML/Graphics.hpp>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <scene/scene.hpp>
#include <scene/sfml/adapter.hpp>
#include <vector>

#include "draw/draw_list.hpp"
#include "draw/pixels.hpp"
#include "measure.hpp"
#include "view/view_painter.hpp"

namespace bench {
namespace {

using namespace scene;

constexpr Size screen{1280, 720};
constexpr int side = 8;

/// The same sprites as a scene, and as the array that a programmer would write by hand.
struct Sprites {
    struct Bare {
        float x, y, dx, dy, angle;
    };

    explicit Sprites(int count) : vertices(static_cast<std::size_t>(count) * detail::verticesPerQuad) {
        view.presentScene(std::make_shared<Scene>(screen));
        const Texture texture(Image(side, side, Color::orange));
        Random random(1);
        for (int i = 0; i < count; ++i) {
            const auto sprite = view.scene()->addChild<SpriteNode>(texture);
            sprite->setPosition(random.uniform(0, screen.width - 100), random.uniform(0, screen.height - 50));
            sprite->setZRotation(random.uniform(0, 2 * pi));
            const Action move = Action::moveBy({100, 50}, random.uniform(1, 2));
            sprite->run(Action::repeatForever(Action::sequence(move, move.reversed())));
            bare.push_back({static_cast<float>(sprite->position().x), static_cast<float>(sprite->position().y), 1, 0.5F,
                            static_cast<float>(sprite->zRotation())});
        }
    }

    void moveBare() {
        const float way = frame++ / 60 % 2 == 0 ? 1 : -1;
        for (Bare& sprite : bare) {
            sprite.x += sprite.dx * way;
            sprite.y += sprite.dy * way;
        }
    }

    void writeBareQuads() {
        constexpr detail::Rgba white{255, 255, 255, 255};
        auto out = vertices.begin();
        for (const Bare& sprite : bare) {
            const float c = std::cos(sprite.angle) * side / 2;
            const float s = std::sin(sprite.angle) * side / 2;
            out[0] = out[3] = {sprite.x - c + s, sprite.y - s - c, white, 0, 0};
            out[1] = {sprite.x + c + s, sprite.y + s - c, white, side, 0};
            out[2] = out[4] = {sprite.x + c - s, sprite.y + s + c, white, side, side};
            out[5] = {sprite.x - c - s, sprite.y - s + c, white, 0, side};
            out += detail::verticesPerQuad;
        }
        keep(vertices.back().x);
    }

    View view{screen};
    std::vector<Bare> bare;
    std::vector<detail::Vertex> vertices;
    int frame = 0;
};

void drawLists() {
    std::puts("\nThe draw list of moving, rotated sprites (us a frame; the timeline's share is timed apart)");
    std::puts("  sprites   timeline   and list  bare quads   list x bare   draw calls");
    for (const int count : {1'000, 10'000, 100'000}) {
        Sprites sprites(count);
        detail::ViewPainter painter;
        const auto step = [&] { sprites.view.advance(1.0 / 60); };
        const auto stepAndList = [&] {
            step();
            painter.paint(sprites.view, screen);
        };
        const auto costs = race({step, stepAndList, [&] { sprites.writeBareQuads(); }}, 9, 30);
        std::printf("%9d %10.1f %10.1f %11.1f %13.2f %12zu\n", count, costs[0].mean, costs[1].mean, costs[2].mean,
                    (costs[1].mean - costs[0].mean) / costs[2].mean, painter.counts().drawCalls);
    }
}

void wholeFrames() {
    std::puts("\nWhole frames in a window, beside one sf::Sprite draw call each (ms a frame)");
    std::puts("  sprites      scene  sf::Sprite");
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Drawing");
    const std::vector<std::uint8_t> pixels(std::size_t{side} * side * 4, 255);
#if SFML_VERSION_MAJOR >= 3
    sf::Texture texture(sf::Vector2u(side, side));
    const auto angleOf = sf::radians;
#else
    sf::Texture texture;
    texture.create(side, side);
    const auto angleOf = [](float radians) { return radians * static_cast<float>(180 / pi); };
#endif
    texture.update(pixels.data());
    texture.setSmooth(true);
    for (const int count : {1'000, 10'000, 50'000}) {
        Sprites sprites(count);
        SfmlAdapter adapter(sprites.view);
        const auto ours = [&] {
            sprites.view.advance(1.0 / 60);
            adapter.draw(window);
            window.display();
        };
        const auto oneByOne = [&] {
            sprites.moveBare();
            window.clear();
            sf::Sprite stamp(texture);
            for (const Sprites::Bare& sprite : sprites.bare) {
                stamp.setPosition({sprite.x, sprite.y});
                stamp.setRotation(angleOf(sprite.angle));
                window.draw(stamp);
            }
            window.display();
        };
        const auto costs = race({ours, oneByOne}, 1, 3);
        std::printf("%9d %10.1f %11.1f\n", count, costs[0].mean / 1000, costs[1].mean / 1000);
    }
}

}  // namespace

void drawing() {
    drawLists();
    if (hasDisplay()) wholeFrames();
}

}  // namespace bench
