// Takes the parsers' place in a build without the feature `import`.
#include <string_view>

#include "files/json.hpp"
#include "files/plist.hpp"
#include "files/read_file.hpp"

namespace scene::detail {

Plist parsePlist(std::string_view /*bytes*/) {
    throw BadData(
        "this build of scene has no readers: install libplist, zlib and nlohmann-json, and set "
        "-Dimport=enabled");
}

Plist parseJson(std::string_view text, const JsonShapes& /*shapes*/) { return parsePlist(text); }

}  // namespace scene::detail
