// Ember: a whole small game. Start reading at title.cpp, and then level.cpp.
#include <scene/scene.hpp>

#include "title.hpp"

#ifdef NDEBUG  // As in a package.
constexpr bool isForPlayers = true;
#else
constexpr bool isForPlayers = false;
#endif

int main(int argc, char** argv) {
    scene::Texture::setDefaultFilteringMode(scene::FilteringMode::Nearest);
    return scene::play<ember::Title>(argc, argv,
                                     {.title = "Ember",
                                      .size = {960, 540},
                                      .simulationRate = 60,
                                      .identifier = "scene-platformer",
                                      .icon = "icon",
                                      .developerTools = !isForPlayers});
}
