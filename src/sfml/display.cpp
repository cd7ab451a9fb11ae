#include <array>
#include <scene/sfml/display.hpp>

#if defined(__unix__) && !defined(__ANDROID__)
#define SCENE_USES_X11
#include <dlfcn.h>
#endif

namespace scene {

bool hasDisplay() {
#ifdef SCENE_USES_X11
    // SFML has loaded Xlib already; asking for it by name spares users its headers.
    void* const xlib = dlopen("libX11.so.6", RTLD_LAZY);
    if (!xlib) return false;
    const auto open = reinterpret_cast<void* (*)(const char*)>(dlsym(xlib, "XOpenDisplay"));
    const auto query = reinterpret_cast<int (*)(void*, const char*, int*, int*, int*)>(dlsym(xlib, "XQueryExtension"));
    // The connection is kept, since an X server resets when its last client leaves, and refuses the next meanwhile.
    static void* const display = open && query ? open(nullptr) : nullptr;
    static const bool hasOpenGl = [&] {
        std::array<int, 3> codes{};
        return display && query(display, "GLX", codes.data(), &codes[1], &codes[2]) != 0;
    }();
    return hasOpenGl;
#else
    return true;
#endif
}

}  // namespace scene
