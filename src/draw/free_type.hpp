#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <new>
#include <scene/base/ptr.hpp>

namespace scene::detail {

/// FreeType's state, which one thread may use at a time.
inline Ptr<FT_LibraryRec_> makeFreeType() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    return {library, FT_Done_FreeType};
}

}  // namespace scene::detail
