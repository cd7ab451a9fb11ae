#pragma once

#include <scene/graph/node_ref.hpp>
#include <string>

namespace scene {

/// A node's tree, and then its timers, actions and tasks, soonest first, each with the line that started it.
/// The text is for people: its layout may change.
[[nodiscard]] std::string describe(ConstNodeRef node);

}  // namespace scene
