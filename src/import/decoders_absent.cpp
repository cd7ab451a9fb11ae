// Takes zlib's place in a build without the feature `import`, where no file gets as far as it.
#include <optional>
#include <string>
#include <string_view>

#include "import/embedded_picture.hpp"

namespace scene::detail {

std::optional<std::string> inflated(std::string_view /*bytes*/) { return std::nullopt; }

}  // namespace scene::detail
