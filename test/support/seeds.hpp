#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

namespace support {

/// How many seeds a property test tries: `quick`, unless SCENE_TEST_SEEDS asks for another number.
inline std::uint64_t seedCount(std::uint64_t quick) {
    const char* const asked = std::getenv("SCENE_TEST_SEEDS");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
    return asked ? std::stoull(asked) : quick;
}

}  // namespace support
