#include <filesystem>
#include <scene/base/error.hpp>
#include <stdexcept>
#include <string>
#include <utility>

namespace scene {

LoadError::LoadError(std::filesystem::path path, std::string cause)
    : std::runtime_error(path.string() + ": " + cause), path_(std::move(path)), cause_(std::move(cause)) {}

}  // namespace scene
