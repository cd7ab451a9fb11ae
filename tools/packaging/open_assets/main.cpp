// Opens each file of a folder that the library has a reader for, and warns of those that fail: open-assets FOLDER
#include <algorithm>
#include <cctype>
#include <exception>
#include <filesystem>
#include <initializer_list>
#include <scene/audio.hpp>
#include <scene/project.hpp>
#include <scene/scene.hpp>
#include <scene/tiles.hpp>
#include <string>
#include <string_view>
using namespace scene;

namespace {

void openAsset(const std::filesystem::path& file) {
    std::string ending = file.extension().string();
    for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    const auto isOneOf = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::count(endings, ending) > 0;
    };

    if (isOneOf({".png", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", ".pvr", ".ccz", ".webp"})) {
        static_cast<void>(Texture::load(file));
    } else if (isOneOf({".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3", ".caf", ".aif", ".aiff", ".aifc", ".m4a",
                        ".aac"})) {
        static_cast<void>(AudioPlayer::load(file));
    } else if (isOneOf({".ttf", ".otf", ".ttc", ".fnt"})) {
        static_cast<void>(Font::load(file));
    } else if (isOneOf({".tmx", ".tmj"})) {
        static_cast<void>(TiledMap::load(file));
    } else if (isOneOf({".atlas", ".atlasc", ".spriteatlas"})) {
        if (std::filesystem::is_directory(file)) static_cast<void>(TextureAtlas::load(file));
    } else if (isOneOf({".sks"})) {
        // Whether it holds a scene, actions or tiles is for the game to say.
        static_cast<void>(load<UserData>(file));
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const std::filesystem::path folder = reinterpret_cast<const char8_t*>(argv[1]);
    addSearchTree(folder);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        try {
            openAsset(entry.path());
        } catch (const std::exception& error) {
            logMessage(LogLevel::Warning, error.what());
        }
    }
}
