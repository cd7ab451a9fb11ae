#pragma once

#include <scene/base/ptr.hpp>
#include <scene/physics/physics_body.hpp>

#include "files/field.hpp"
#include "import/loading.hpp"
#include "import/record.hpp"

namespace scene::detail {

/// Null if there is none, or if it was skipped with a warning.
Ptr<PhysicsBody> readBody(Loading& loading, const Field& field);

}  // namespace scene::detail
