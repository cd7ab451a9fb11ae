#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "files/lookup.hpp"
#include "files/read_file.hpp"

namespace scene::detail {

// Limits, each far above any real file's.
inline constexpr std::size_t mostPlistBytes = 64 * mebibyte;
inline constexpr std::size_t mostPlistValues = 4'000'000;
inline constexpr int mostPlistDepth = 256;

/// A value of a property list. Integers and booleans are numbers; strings and data are bytes.
struct Plist {
    /// An index into the table of a keyed archive.
    enum class Uid : std::uint64_t {};
    using Array = std::vector<Plist>;
    using Dictionary = std::map<std::string, Plist, std::less<>>;

    std::variant<std::monostate, double, std::string, Uid, Array, Dictionary> value;
    /// Of bytes that are not text.
    bool isData = false;
};

/// XML or binary. Throws BadData.
Plist parsePlist(std::string_view bytes);
/// Throws LoadError.
inline Plist readPlist(const FilePath& path) {
    return blaming(path, [&] { return parsePlist(readFile(path, mostPlistBytes)); });
}

}  // namespace scene::detail
