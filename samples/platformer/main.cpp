// Ember: a whole small game. Start reading at title.cpp, and then level.cpp.
#include <scene/scene.hpp>

#include "title.hpp"

int main(int argc, char** argv) {
    scene::PlayOptions options{
        .title = "Ember", .size = {960, 540}, .simulationRate = 60, .identifier = "scene-platformer", .icon = "icon"};
#ifdef NDEBUG  // As in a package.
    options.developerTools = false;
#endif
    scene::Texture::setDefaultFilteringMode(scene::FilteringMode::Nearest);
    return scene::play<ember::Title>(argc, argv, options);
}
