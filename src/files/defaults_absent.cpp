// Takes the JSON library's place in a build without it.
#include <scene/files/detail/saved_value.hpp>
#include <string>
#include <string_view>

#include "files/defaults_file.hpp"

namespace scene::detail {

SavedValues parseDefaults(std::string_view /*text*/) {
    throw UntouchableFile("this build of scene cannot save values: install nlohmann-json, and build again");
}

std::string formatDefaults(const SavedValues& /*values*/) {
    parseDefaults({});
    return {};
}

}  // namespace scene::detail
