#include "base/check.hpp"

#include "base/text.hpp"

#include <stdexcept>
#include <string>

namespace scene::detail {

void reject(std::string_view what, std::string_view problem) { throw std::invalid_argument(join(what, " ", problem)); }

void reject(std::string_view what, std::string_view problem, double value) {
    throw std::invalid_argument(join(what, " ", problem, ", but is ", value));
}

}  // namespace scene::detail
