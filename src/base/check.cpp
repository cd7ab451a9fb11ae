#include "base/check.hpp"

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace scene::detail {

void reject(std::string_view what, std::string_view problem) { throw std::invalid_argument(join(what, " ", problem)); }

void reject(std::string_view what, std::string_view problem, double value) {
    throw std::invalid_argument(join(what, " ", problem, ", but is ", value));
}

}  // namespace scene::detail
