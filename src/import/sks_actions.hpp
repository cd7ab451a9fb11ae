#pragma once

#include <optional>
#include <scene/graph/action.hpp>
#include <string_view>

#include "files/field.hpp"
#include "import/loading.hpp"
#include "import/record.hpp"

namespace scene::detail {

/// The dictionary from names to actions, if `root` is that of an action file; otherwise absent.
Field actionsOf(Loading& loading, const Field& root);
Action readAction(Loading& loading, const Field& field);
/// From the first action file on the search path that has it.
std::optional<Action> findNamedAction(Loading& loading, std::string_view name);

}  // namespace scene::detail
