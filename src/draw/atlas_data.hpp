#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <scene/base/ptr.hpp>
#include <scene/draw/image.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "draw/texture_data.hpp"

namespace scene::detail {

struct Plist;

inline constexpr std::size_t mostAtlasFrames = 100'000;

struct AtlasData {
    /// Throws BadData beyond the limit on frames.
    void add(const std::string& name, const TextureData& frame);
    /// Null if there is no such frame.
    [[nodiscard]] const TextureData* find(std::string_view name) const;

    /// For warnings.
    std::string title;
    std::map<std::string, TextureData, std::less<>> frames;
    /// From each folded short name to the best frame that has it.
    std::map<std::string, std::string> shortNames;
    mutable std::mutex mutex;
    mutable std::set<std::string> reported;
};

struct LooseImage {
    std::string name;
    Image image;
    double scale = 1;
};

/// Packs `images` into pages, and adds them to `atlas`.
void packImages(std::vector<LooseImage> images, AtlasData& atlas);

// The readers throw LoadError.

/// What becomes of a folder in which one picture is broken.
enum class OnBrokenPicture : std::uint8_t { Throw, Skip };
/// A folder of pictures, or of image sets.
Ptr<AtlasData> readAtlasFolder(const std::filesystem::path& folder, OnBrokenPicture policy);
/// The property list of a compiled atlas or of a Cocos2d sprite sheet.
Ptr<AtlasData> readSheet(const std::filesystem::path& file);
/// The same, of a list that was read from `file`. Throws BadData too.
Ptr<AtlasData> sheetFrom(const Plist& contents, const std::filesystem::path& file);

}  // namespace scene::detail
