#include "draw/picture_pool.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <iterator>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <scene/base/error.hpp>
#include <scene/base/log.hpp>
#include <scene/base/ptr.hpp>
#include <scene/draw/image.hpp>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "draw/atlas_packing.hpp"
#include "draw/texture_data.hpp"
#include "files/lookup.hpp"
#include "files/read_file.hpp"

namespace scene::detail {
namespace {

constexpr std::size_t mostAtlasBytes = 2048 * mebibyte;
constexpr std::uint64_t mostPixelsAtOnce = mebibyte;

struct Pools {
    std::mutex mutex;
    std::map<FilePath, Ptr<PicturePool>> byFolder;
};

Pools& pools() {
    static Pools all;
    return all;
}

/// From a PNG's header; for anything else, a guess.
std::uint64_t pixelsOf(const FilePath& file, std::uintmax_t size) {
    std::string start(48, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    const std::size_t header = start.substr(0, 40).find("IHDR");
    return header == std::string::npos
               ? size * 8
               : bigEndian(start.substr(header + 4, 4)) * bigEndian(start.substr(header + 8, 4));
}

}  // namespace

Ptr<PicturePool> PicturePool::of(const std::filesystem::path& folder) {
    const std::scoped_lock lock(pools().mutex);
    Ptr<PicturePool>& pool = pools().byFolder[folder];
    if (!pool) pool = std::make_shared<PicturePool>();
    return pool;
}

void PicturePool::forgetAll() {
    const std::scoped_lock lock(pools().mutex);
    pools().byFolder.clear();
}

void PicturePool::add(const std::filesystem::path& file, double scale) {
    std::error_code ignored;
    const Picture fresh{scale,
                        {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)}};
    const std::scoped_lock lock(mutex_);
    if (Picture& known = pictures_[file]; known.stamp != fresh.stamp || known.scale != scale) known = fresh;
}

bool PicturePool::isSmall() const {
    std::uint64_t pixels = 0;
    return std::ranges::all_of(pictures_, [&](const auto& entry) {
        return (pixels += std::min(pixelsOf(entry.first, entry.second.stamp.second), 2 * mostPixelsAtOnce)) <=
               mostPixelsAtOnce;
    });
}

std::optional<LooseImage> PicturePool::decode(const std::filesystem::path& file, Picture& picture,
                                              OnBrokenPicture policy) {
    if (picture.texture || (picture.isBroken && policy == OnBrokenPicture::Skip)) return std::nullopt;
    try {
        LooseImage loose(Image::load(file), picture.scale);
        loose.trim();
        picture.isBroken = false;
        return loose;
    } catch (const LoadError& error) {
        if (policy == OnBrokenPicture::Throw) throw;
        picture.isBroken = true;
        logMessage(LogLevel::Warning, join(error.what(), "; it is left out of its atlas"));
        return std::nullopt;
    }
}

std::optional<TextureData> PicturePool::get(const std::filesystem::path& file) {
    const std::scoped_lock lock(mutex_);
    Picture& picture = pictures_.at(file);
    if (picture.texture) return picture.texture;
    if (!isSmall_) isSmall_ = isSmall();
    if (*isSmall_) {
        std::vector<FilePath> files;
        files.reserve(pictures_.size());
        for (const auto& entry : pictures_) files.push_back(entry.first);
        decodeAll(files, OnBrokenPicture::Skip);
    }
    if (const std::optional<LooseImage> loose = decode(file, picture, OnBrokenPicture::Skip))
        picture.texture = singles_.add(*loose);
    return picture.texture;
}

bool PicturePool::isBroken(const std::filesystem::path& file) {
    const std::scoped_lock lock(mutex_);
    return pictures_.at(file).isBroken;
}

void PicturePool::decodeAll(const std::vector<std::filesystem::path>& files, OnBrokenPicture policy) {
    const std::scoped_lock lock(mutex_);
    std::vector<LooseImage> images;
    std::vector<Picture*> owners;
    std::size_t bytes = 0;
    // In batches, so that the loose pictures never take as much again as the pages.
    const auto pack = [&] {
        std::vector<TextureData> textures = packImages(std::exchange(images, {}));
        for (std::size_t i = 0; i < textures.size(); ++i) owners[i]->texture = std::move(textures[i]);
        owners.clear();
    };
    constexpr std::size_t batch = 14 * mebibyte;
    std::size_t packedBytes = 0;
    for (const FilePath& file : files) {
        Picture& picture = pictures_.at(file);
        std::optional<LooseImage> loose = decode(file, picture, policy);
        if (!loose) continue;
        bytes += loose->image.bytes().size();
        if (bytes > mostAtlasBytes)
            throw LoadError(file.parent_path(), "its pictures unpack to more than the limit of 2 GiB");
        images.push_back(std::move(*loose));
        owners.push_back(&picture);
        if (bytes - packedBytes < batch) continue;
        pack();
        packedBytes = bytes;
    }
    pack();
}

}  // namespace scene::detail
