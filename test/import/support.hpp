#pragma once

#include "support/stage.hpp"

namespace support {

/// Puts the files of `fixtures/make.py` on the search path.
struct Fixtures : Stage {
    Fixtures() { addSearchPath(folder); }
    Fixtures(const Fixtures&) = delete;
    Fixtures& operator=(const Fixtures&) = delete;
    ~Fixtures() {
        removeSearchPath(folder);
        Texture::clearCache();
    }

    path folder = BUILD_FOLDER "/test/fixtures/made";
    Warnings warnings;
};

}  // namespace support
