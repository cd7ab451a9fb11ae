// Loading pictures.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <scene/scene.hpp>
#include <string>

#include "measure.hpp"

namespace bench {
namespace {

using namespace scene;
using std::filesystem::path;

void byNameAndByPath(const path& folder, int count) {
    std::filesystem::create_directories(folder);
    const auto nameOf = [](int index) { return "sprite " + std::to_string(index); };
    for (int i = 0; i < count; ++i) Image(16, 16, Color::red).save(folder / (nameOf(i) + ".png"));
    addSearchPath(folder);
    const double byPath = secondsFor([&] {
        for (int i = 0; i < count; ++i) keep(Texture::load(folder / (nameOf(i) + ".png")).size().width);
    });
    const double byName = secondsFor([&] {
        for (int i = 0; i < count; ++i) keep(Texture(nameOf(i)).size().width);
    });
    std::printf("%9d %10.1f %10.1f %7.2f\n", count, byPath * 1e3, byName * 1e3, byName / byPath);
    removeSearchPath(folder);
}

/// Characters of many sizes, each in the middle of a large clear frame.
void catalogue(const path& folder) {
    Random random(1);
    double pixels = 0;
    for (int i = 0; i < 600; ++i) {
        const path set = folder / "Art.xcassets" / ("Part " + std::to_string(i % 3) + ".spriteatlas") /
                         (std::to_string(i) + ".imageset");
        std::filesystem::create_directories(set);
        std::ofstream(set / "Contents.json") << R"({"images": [{"filename": "a.png"}]})";
        Image frame(256, 256);
        const int width = random.integer(40, 200);
        const int height = random.integer(40, 200);
        for (int pixel = 0; pixel < width * height; ++pixel)
            frame.setPixel(20 + pixel % width, 20 + pixel / width, Color::orange);
        frame.save(set / "a.png");
        pixels += 4.0 * width * height;
    }
    addSearchPath(folder);
    const auto before = static_cast<double>(heapInUse());
    const double first = secondsFor([] { keep(Texture("7").size().width); });
    std::printf("\nOne picture of a catalogue of 600: %.0f ms, %.1f MiB\n", first * 1e3,
                (static_cast<double>(heapInUse()) - before) / (1U << 20U));
    for (int i = 0; i < 600; ++i) keep(Texture(std::to_string(i)).size().width);
    std::printf("All by name: %.2f x the pixels in use\n", (static_cast<double>(heapInUse()) - before) / pixels);
    Texture::clearCache();
    TextureAtlas::preload({"Part 0", "Part 1", "Part 2"});
    std::printf("All by atlas: %.2f x\n", (static_cast<double>(heapInUse()) - before) / pixels);
    removeSearchPath(folder);
}

}  // namespace

void loading() {
    const path folder =
        std::filesystem::temp_directory_path() / ("scene-bench-" + std::to_string(std::random_device()()));
    std::puts("\nLoading small pictures from one folder (ms)\n pictures    by path    by name   ratio");
    for (const int count : {500, 5000}) byNameAndByPath(folder / std::to_string(count), count);
    Texture::clearCache();
    catalogue(folder);
    Texture::clearCache();
    std::filesystem::remove_all(folder);
}

}  // namespace bench
