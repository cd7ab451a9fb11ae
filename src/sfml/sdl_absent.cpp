// Takes SDL's place in a build without the feature `gamepads`.
#include <memory>

#include "sfml/gamepads.hpp"

namespace scene::detail {

std::unique_ptr<Gamepads> Gamepads::make() { return withXboxLayout(); }

}  // namespace scene::detail
