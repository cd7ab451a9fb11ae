#pragma once

#include <scene/scene.hpp>
#include <scene/ui.hpp>

namespace ember {

/// Puts the saved options into force, and saves full screen whenever it changes.
void applyOptions(scene::View& view);
/// Shows the options in place of `menu`, until the player goes back.
void openOptions(scene::ui::Menu& menu);

}  // namespace ember
