#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace scene {

/// A file could not be loaded. `what()` is "path: cause".
class LoadError : public std::runtime_error {
public:
    LoadError(std::filesystem::path path, std::string cause);

    [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }
    [[nodiscard]] const std::string& cause() const noexcept { return cause_; }

private:
    std::filesystem::path path_;
    std::string cause_;
};

}  // namespace scene
