#include <cstdio>
#include <scene/scene.hpp>
#include <vector>

#include "measure.hpp"

namespace bench {

void animation() {
    using namespace scene;
    std::puts("\nEach sprite loops through 8 pictures of 0.05 to 0.15 s, and every texture is read (us a frame)");
    std::puts("  sprites      scene      worst");
    const Texture sheet(Image(64, 8, Color::orange));
    std::vector<Texture> pictures;
    pictures.reserve(8);
    for (int i = 0; i < 8; ++i) pictures.emplace_back(Rect{i / 8.0, 0, 1 / 8.0, 1}, sheet);
    for (const int count : {10'000, 100'000}) {
        Scene world;
        Random random(1);
        std::vector<const SpriteNode*> sprites;
        for (int i = 0; i < count; ++i) {
            const auto sprite = world.addChild<SpriteNode>(pictures[0]);
            sprite->run(Action::repeatForever(Action::animate(pictures, random.uniform(0.05, 0.15))));
            sprites.push_back(sprite.get());
        }
        const auto frame = [&] {
            world.advance(1.0 / 60);
            double sum = 0;
            for (const SpriteNode* sprite : sprites) sum += sprite->texture().size().width;
            keep(sum);
        };
        const Cost cost = race({frame}, 5, 70)[0];
        std::printf("%9d %10.1f %10.0f\n", count, cost.mean, cost.worst);
    }
}

}  // namespace bench
