#include "files/lookup.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <mutex>
#include <optional>
#include <scene/base/error.hpp>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/check.hpp"
#include "base/text.hpp"
#include "files/utf8.hpp"

namespace scene {
namespace detail {
namespace {

namespace fs = std::filesystem;

struct SearchPath {
    std::mutex mutex;
    std::vector<FilePath> folders;
    std::uint64_t changes = 0;
};

SearchPath& theSearchPath() {
    static SearchPath path;
    return path;
}

std::vector<FilePath>& nearbyFolders() {
    thread_local std::vector<FilePath> folders;
    return folders;
}

bool isThere(const FilePath& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

FilePath normalFolder(const FilePath& folder) { return (fs::absolute(folder) / "").lexically_normal().parent_path(); }

}  // namespace

FilePath fromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string toUtf8(const FilePath& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string extensionOf(const FilePath& path) { return lowercase(toUtf8(path.extension())); }

std::vector<FilePath> entriesOf(const FilePath& folder) {
    std::vector<FilePath> entries;
    std::error_code error;
    for (fs::directory_iterator at(folder.empty() ? "." : folder, error), end; !error && at != end;
         at.increment(error)) {
        if (!toUtf8(at->path().filename()).starts_with('.')) entries.push_back(folder / at->path().filename());
    }
    std::ranges::sort(entries);
    return entries;
}

std::optional<FilePath> existing(const FilePath& path) {
    if (isThere(path)) return path;
    FilePath found = path.root_path();
    for (const FilePath& part : path.relative_path()) {
        if (part.empty()) continue;
        if (isThere(found / part)) {
            found /= part;
            continue;
        }
        const std::vector<FilePath> entries = entriesOf(found);
        const auto match = std::ranges::find(entries, foldedName(toUtf8(part)), [](const FilePath& entry) {
            return foldedName(toUtf8(entry.filename()));
        });
        if (match == entries.end()) return std::nullopt;
        found = *match;
    }
    return isThere(found) ? std::optional(found) : std::nullopt;
}

std::vector<FilePath> foldersToSearch() {
    std::vector<FilePath> folders(nearbyFolders().rbegin(), nearbyFolders().rend());
    std::ranges::copy(searchPaths(), std::back_inserter(folders));
    folders.emplace_back();
    return folders;
}

std::vector<FilePath> filesToSearch(std::span<const std::string_view> endings) {
    std::vector<FilePath> files;
    for (const FilePath& folder : foldersToSearch())
        std::ranges::copy_if(entriesOf(folder), std::back_inserter(files),
                             [&](const FilePath& file) { return std::ranges::count(endings, extensionOf(file)) > 0; });
    return files;
}

std::optional<FilePath> findFileWith(std::string_view name, std::span<const std::string_view> endings) {
    if (name.empty()) return std::nullopt;
    for (const FilePath& folder : foldersToSearch()) {
        for (const std::string_view ending : endings) {
            std::optional<FilePath> found = existing(folder / fromUtf8(join(name, ending)));
            std::error_code ignored;
            if (found && !fs::is_directory(*found, ignored)) return found;
        }
    }
    return std::nullopt;
}

FilePath portablePath(std::string_view name) {
    std::string text(name);
    std::ranges::replace(text, '\\', '/');
    return fromUtf8(text);
}

std::optional<FilePath> findBeside(const FilePath& file, std::string_view name) {
    const FilePath given = portablePath(name);
    if (!given.has_filename()) return std::nullopt;
    if (std::optional<FilePath> exact = existing(file.parent_path() / given)) return exact;
    const NearbyFolder nearby(file.parent_path());
    return findFile(toUtf8(given.filename()));
}

FilePath locate(const FilePath& path) {
    const std::optional<FilePath> found = findFile(toUtf8(path));
    if (!found) throw LoadError(path, path.is_absolute() ? "no such file" : "no such file on the search path");
    return found->has_filename() ? *found : found->parent_path();
}

std::string searchKey() {
    const std::scoped_lock lock(theSearchPath().mutex);
    std::string key = std::to_string(theSearchPath().changes) + '\n';
    for (const FilePath& folder : nearbyFolders()) key += toUtf8(folder) + '\n';
    return key;
}

NearbyFolder::NearbyFolder(const FilePath& folder) { nearbyFolders().push_back(folder); }
NearbyFolder::~NearbyFolder() { nearbyFolders().pop_back(); }

}  // namespace detail

void addSearchPath(const std::filesystem::path& folder) {
    detail::require(!folder.empty(), "addSearchPath: folder", "must not be empty");
    const detail::FilePath normal = detail::normalFolder(folder);
    auto& [mutex, folders, changes] = detail::theSearchPath();
    const std::scoped_lock lock(mutex);
    if (std::ranges::find(folders, normal) != folders.end()) return;
    folders.push_back(normal);
    ++changes;
}

void removeSearchPath(const std::filesystem::path& folder) {
    detail::require(!folder.empty(), "removeSearchPath: folder", "must not be empty");
    auto& [mutex, folders, changes] = detail::theSearchPath();
    const std::scoped_lock lock(mutex);
    changes += std::erase(folders, detail::normalFolder(folder));
}

std::vector<std::filesystem::path> searchPaths() {
    const std::scoped_lock lock(detail::theSearchPath().mutex);
    return detail::theSearchPath().folders;
}

std::optional<std::filesystem::path> findFile(std::string_view name) {
    if (name.empty()) return std::nullopt;
    for (const detail::FilePath& folder : detail::foldersToSearch()) {
        if (auto found = detail::existing(folder / detail::fromUtf8(name))) return found;
    }
    return std::nullopt;
}

}  // namespace scene
