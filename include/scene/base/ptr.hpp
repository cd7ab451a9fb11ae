#pragma once

#include <memory>

namespace scene {

/// Shared ownership of a node, scene or body.
template <class T>
using Ptr = std::shared_ptr<T>;

}  // namespace scene
