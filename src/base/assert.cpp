#include "base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace scene::detail {

void assertionFailed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "scene: internal error at %s:%d: %s does not hold\n", file, line, condition);
    std::abort();
}

}  // namespace scene::detail
