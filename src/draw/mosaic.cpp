#include "draw/mosaic.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <scene/base/ptr.hpp>
#include <thread>
#include <utility>
#include <vector>

#include "draw/pixels.hpp"

namespace scene::detail {
namespace {

constexpr int mosaicWidth = 4096;
constexpr int mostMosaicHeight = 8192;
/// A larger picture has a surface to itself.
constexpr int mostSharedSide = 2048;

}  // namespace

Mosaic::Cell::Cell(int width, int height, std::vector<Rgba> pixels)
    : box_{0, 0, width, height}, pixels_(std::move(pixels)) {
    if (std::max(width, height) > mostSharedSide) {
        join(std::make_shared<Mosaic>(width, height));
        return;
    }
    static std::mutex mutex;
    static std::map<std::thread::id, Ptr<Mosaic>> ofThreads;
    const std::scoped_lock lock(mutex);
    // Each new thread clears away the empty mosaics of others, which may have ended.
    if (!ofThreads.contains(std::this_thread::get_id()))
        std::erase_if(ofThreads, [](const auto& entry) { return entry.second.use_count() <= 1; });
    Ptr<Mosaic>& shared = ofThreads[std::this_thread::get_id()];
    if (!shared || shared->isLargeAndUnused() || !join(shared)) {
        shared = std::make_shared<Mosaic>(mosaicWidth, mostMosaicHeight);
        join(shared);
    }
}

Mosaic::Cell::~Cell() {
    const std::scoped_lock lock(mosaic_->mutex_);
    mosaic_->cellsByVersion_.erase(version_);
    mosaic_->shelves_.giveBack(box_);
}

bool Mosaic::Cell::join(const Ptr<Mosaic>& mosaic) {
    const std::scoped_lock lock(mosaic->mutex_);
    const std::optional<PixelBox> room = mosaic->shelves_.take(box_.width, box_.height);
    if (!room) return false;
    mosaic_ = mosaic;
    box_ = *room;
    version_ = ++mosaic->version_;
    mosaic->cellsByVersion_[version_] = this;
    return true;
}

bool Mosaic::isLargeAndUnused() const {
    const std::scoped_lock lock(mutex_);
    return cellsByVersion_.empty() && bounds().height > mostSharedSide * 2;
}

std::uint64_t Mosaic::sendChanges(std::uint64_t known, const Receiver& receive) const {
    for (auto entry = cellsByVersion_.upper_bound(known); entry != cellsByVersion_.end(); ++entry)
        receive(entry->second->box_, entry->second->pixels_);
    return version_;
}

}  // namespace scene::detail
