#pragma once

#include "support/stage.hpp"

namespace support {

/// Puts the files of `fixtures/levels.py` on the search path.
struct Levels : Stage {
    Levels() { addSearchPath(folder); }
    Levels(const Levels&) = delete;
    Levels& operator=(const Levels&) = delete;
    ~Levels() {
        removeSearchPath(folder);
        Texture::clearCache();
    }

    path folder = BUILD_FOLDER "/test/fixtures/made/levels";
    Warnings warnings;
};

}  // namespace support
