#pragma once

#include <cstdint>

namespace support {

/// Calls of operator new so far, in a program that links counting_allocator.cpp.
std::int64_t allocationCount();

}  // namespace support
