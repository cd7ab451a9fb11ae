#include "audio/sound.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <scene/base/ptr.hpp>
#include <scene/files/search_path.hpp>
#include <scene/time/duration.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "files/asset_cache.hpp"
#include "files/lookup.hpp"
#include "files/read_file.hpp"

namespace scene::detail {

Ptr<const Sound> loadSound(const FilePath& path) {
    const FilePath file = locate(path);
    return blaming(file, [&] {
        std::string bytes = readFile(file, 512 * mebibyte);
        const Duration length = measureSound(bytes);
        return std::make_shared<const Sound>(Sound{std::move(bytes), length});
    });
}

Ptr<const Sound> findSound(std::string_view name) {
    static AssetCache<Ptr<const Sound>> sounds("the sound", "it is silent");
    const auto find = [&]() -> std::optional<Ptr<const Sound>> {
        // A port may go on saying "pew.caf" when the file has been converted.
        constexpr std::array<std::string_view, 4> endings{".wav", ".ogg", ".flac", ".mp3"};
        const std::string stem = toUtf8(fromUtf8(name).replace_extension());
        const bool isKnown = std::ranges::count(endings, extensionOf(fromUtf8(name))) > 0;
        std::optional<FilePath> file = isKnown ? findFile(name) : findFileWith(name, endings);
        if (!file) file = findFileWith(stem, endings);
        if (!file) file = findFile(name);
        return file ? std::optional(loadSound(std::filesystem::absolute(*file))) : std::nullopt;
    };
    return sounds.get(name, find).value_or(nullptr);
}

}  // namespace scene::detail
