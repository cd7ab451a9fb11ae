// Takes the place of HarfBuzz and FriBidi in a build without the feature `shaping`.
#include <cstdint>
#include <string_view>
#include <vector>

#include "draw/shaper.hpp"

namespace scene::detail {

Shaper shaperFor(std::string_view /*font*/, int /*index*/) { return {}; }
std::uint32_t scriptOf(char32_t /*character*/) { return 0; }
std::vector<std::int8_t> directionLevels(std::u32string_view /*paragraph*/) { return {}; }

}  // namespace scene::detail
