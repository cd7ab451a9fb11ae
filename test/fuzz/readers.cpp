// A libFuzzer target for every reader. Anything but a LoadError is a find.
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <ios>
#include <memory>
#include <random>
#include <scene/audio.hpp>
#include <scene/scene.hpp>
#include <scene/tiles.hpp>
#include <string>
#include <string_view>
#include <system_error>
using namespace scene;

namespace {

/// A folder of its own, so that a name in the input finds little.
struct Scratch {
    Scratch() {
        setLogHandler([](LogLevel, std::string_view) {});
        std::filesystem::create_directories(folder / "a.xcassets" / "b.imageset");
        Image(64, 64, Color::red).save(folder / "input.png");
        Image(6, 2, Color::red).save(folder / "tiles.png");
        std::ofstream(folder / "tiles.tsx")
            << R"(<tileset tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>)";
        std::filesystem::copy_file(folder / "tiles.tsx", folder / "tiles.tsj");
        std::ofstream(folder / "user.tmx")
            << R"(<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
            <tileset firstgid="1" source="input.plist"/><layer><data encoding="csv">1</data></layer></map>)";
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("scene-fuzz-" + std::to_string(std::random_device()()));
};

void show(const Ptr<Node>& node) {
    View view({64, 64});
    view.presentScene(node->shared<Scene>() ? node->shared<Scene>() : std::make_shared<Scene>());
    if (node.get() != view.scene()) view.scene()->addChild(node);
    view.advance(0.03);
    static_cast<void>(view.drawCounts());
}

void hear(AudioPlayer player) {
    View view({1, 1});
    const AudioCapture capture(view);
    player.setLoops(true);
    player.setCurrentTime(player.duration() * 0.9);
    player.play();
    view.advance(0.02);
}

void walk(const Ptr<TiledMap>& map) {
    show(map);
    for (const Ptr<TileMapNode>& layer : map->layers()) {
        if (layer->numberOfColumns() * layer->numberOfRows() < 10'000) static_cast<void>(layer->makeBody());
    }
}

bool loads(const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const LoadError&) {
        return false;
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const Scratch scratch;
    const std::string_view bytes(data, size);
    const std::filesystem::path file = scratch.folder / "input.plist";
    std::ofstream(file, std::ios::binary) << bytes;

    if (bytes.starts_with('{')) {
        std::ofstream(scratch.folder / "a.xcassets/b.imageset/Contents.json", std::ios::binary) << bytes;
        loads([&] { static_cast<void>(TextureAtlas::load(scratch.folder / "a.xcassets")); });
    }
    if (bytes.find("tilewidth") != std::string_view::npos) {
        if (!loads([&] { walk(TiledMap::load(file)); }))
            loads([&] { walk(TiledMap::load(scratch.folder / "user.tmx")); });
    } else if (bytes.starts_with("BMF") || bytes.starts_with("info") || bytes.starts_with("<font")) {
        loads([&] { show(std::make_shared<LabelNode>(Font::load(file), "AB A\nBA")); });
    } else if (bytes.find("SKTileSet") != std::string_view::npos) {
        loads([&] { static_cast<void>(TileSet::load(file)); });
    } else if (bytes.starts_with("caff")) {
        loads([&] { hear(AudioPlayer::load(file)); });
    } else if (bytes.starts_with("scene-")) {
        loads([&] { static_cast<void>(Recording::load(file)); });
    } else if (!loads([&] { show(load(file)); }) && !loads([&] { static_cast<void>(load<ActionTable>(file)); })) {
        loads([&] { static_cast<void>(TextureAtlas::load(file)); });
    }
    Texture::clearCache();
    return 0;
}
