// Sounds by path and by name.
#include <algorithm>
#include <array>
#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <scene/base/error.hpp>
#include <scene/base/log.hpp>
#include <scene/base/ptr.hpp>
#include <scene/files/search_path.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "audio/sound.hpp"
#include "base/first_error.hpp"
#include "base/text.hpp"
#include "files/asset_cache.hpp"
#include "files/lookup.hpp"
#include "files/read_file.hpp"

namespace scene::detail {
namespace {

constexpr std::array<std::string_view, 12> soundEndings{".wav",  ".ogg",  ".flac", ".mp3", ".caf", ".aif",
                                                        ".aiff", ".aifc", ".opus", ".oga", ".m4a", ".aac"};

std::atomic<bool>& soundWasLoaded() {
    static std::atomic<bool> wasLoaded = false;
    return wasLoaded;
}

/// The first that loads. A port may go on saying "pew.caf" when the file has been converted.
std::optional<Ptr<const Sound>> lookForSound(std::string_view name) {
    const bool hasEnding = hasSoundEnding(name);
    const std::string stem = toUtf8(fromUtf8(name).replace_extension());
    constexpr std::array<std::string_view, 1> asItIs{""};
    FirstError error;
    for (const auto& [start, endings] : std::array<std::pair<std::string_view, std::span<const std::string_view>>, 3>{
             {{name, hasEnding ? std::span<const std::string_view>(asItIs) : soundEndings},
              {stem, soundEndings},
              {name, asItIs}}}) {
        const std::optional<FilePath> file = findFileWith(start, endings);
        Ptr<const Sound> sound;
        if (file) error.attempt([&] { sound = loadSound(std::filesystem::absolute(*file)); });
        if (sound) return sound;
    }
    error.rethrow();
    return std::nullopt;
}

}  // namespace

bool hasSoundEnding(std::string_view name) { return std::ranges::count(soundEndings, extensionOf(fromUtf8(name))) > 0; }

Ptr<const Sound> loadSound(const FilePath& path) {
    const std::optional<FilePath> completed =
        path.has_extension() || findFile(toUtf8(path)) ? std::nullopt : findFileWith(toUtf8(path), soundEndings);
    const FilePath file = completed ? *completed : locate(path);
    Ptr<const Sound> sound =
        blaming(file, [&] { return std::make_shared<const Sound>(readFile(file, 512 * mebibyte)); });
    if (sound->isCutShort())
        logMessage(LogLevel::Warning, join(toUtf8(file), ": is cut short; only its first ",
                                           fixed(sound->length().seconds(), 3), " s can play"));
    soundWasLoaded() = true;
    return sound;
}

std::optional<FilePath> findSoundFile(std::string_view name) {
    const bool hasEnding = hasSoundEnding(name);
    return findFileWith(hasEnding ? toUtf8(fromUtf8(name).replace_extension()) : std::string(name), soundEndings);
}

Ptr<const Sound> findSound(std::string_view name) {
    static AssetCache<Ptr<const Sound>> sounds("the sound", "it is silent");
    return sounds.get(name, [&] { return lookForSound(name); }).value_or(nullptr);
}

bool hasLoadedSound() { return soundWasLoaded(); }

}  // namespace scene::detail
