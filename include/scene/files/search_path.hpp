#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace scene {

/// Adds a folder in which pictures, fonts, sounds and other files are looked for by name. Folders are tried in the
/// order in which they were added, and then the working directory. Any thread may call these.
/// Throws std::invalid_argument if `folder` is empty.
void addSearchPath(const std::filesystem::path& folder);
void removeSearchPath(const std::filesystem::path& folder);
[[nodiscard]] std::vector<std::filesystem::path> searchPaths();

/// The first file or folder of that name along the search path, in any letter case. `name` is UTF-8.
[[nodiscard]] std::optional<std::filesystem::path> findFile(std::string_view name);

}  // namespace scene
