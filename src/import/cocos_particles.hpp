#pragma once

#include <scene/nodes/emitter_node.hpp>

#include "files/field.hpp"
#include "import/loading.hpp"
#include "import/record.hpp"

namespace scene::detail {

/// Sets `emitter` up from the top dictionary of a Cocos2d particle file.
void readCocosParticles(Loading& loading, const Field& file, EmitterNode& emitter);

}  // namespace scene::detail
