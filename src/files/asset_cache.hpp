#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <scene/base/error.hpp>
#include <scene/base/log.hpp>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "files/lookup.hpp"

namespace scene::detail {

/// What each name of one kind of asset stands for, under each search path. Any thread may use it.
template <class Asset>
class AssetCache {
public:
    /// The warning reads "<kind> "name" was not found; <consequence>".
    AssetCache(std::string_view kind, std::string_view consequence) : kind_(kind), consequence_(consequence) {}

    /// `find` returns an optional asset, or throws LoadError. Failure gives none, and one warning for the name.
    template <class Find>
    std::optional<Asset> get(std::string_view name, Find find) {
        std::string key = searchKey().append(name);
        std::unique_lock lock(mutex_);
        if (const auto known = assets_.find(key); known != assets_.end()) return known->second;
        lock.unlock();

        std::optional<Asset> asset;
        std::string problem = "was not found";
        try {
            asset = find();
        } catch (const LoadError& error) {
            problem = std::string("could not be loaded (") + error.what() + ")";
        }

        lock.lock();
        asset = assets_.try_emplace(std::move(key), asset).first->second;
        const bool isNews = !asset && reported_.emplace(name).second;
        lock.unlock();
        if (isNews) {
            logMessage(LogLevel::Warning, kind_ + " \"" + std::string(name) + "\" " + problem + "; " + consequence_);
        }
        return asset;
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        assets_.clear();
    }

private:
    std::string kind_;
    std::string consequence_;
    std::mutex mutex_;
    std::map<std::string, std::optional<Asset>> assets_;
    std::set<std::string> reported_;
};

}  // namespace scene::detail
