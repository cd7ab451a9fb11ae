#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <scene/draw/image.hpp>
#include <scene/sfml/display.hpp>
#include <scene/view/view.hpp>
#include <span>
#include <stdexcept>

#include "sfml/compat.hpp"
#include "sfml/error_capture.hpp"
#include "sfml/renderer.hpp"
#include "view/view_painter.hpp"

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

Image screenshot(const View& view) {
    if (!hasDisplay()) throw std::runtime_error("a screenshot needs a display with OpenGL; try xvfb-run");
    const auto count = [](double points) {
        return static_cast<unsigned>(std::clamp<double>(std::round(points), 1, Image::maxSide));
    };
    const sf::Vector2u size(count(view.size().width), count(view.size().height));
    sf::RenderTexture target;
    if (const detail::ErrorCapture errors; !detail::compat::resize(target, size)) {
        throw std::runtime_error("the view is too large for a screenshot on this GPU");
    }
    target.clear(sf::Color::Transparent);
    detail::ViewPainter painter;
    detail::Renderer renderer;
    renderer.draw(painter.paint(view, {size.x, size.y}), target);
    target.display();
    const sf::Image image = target.getTexture().copyToImage();
    return {static_cast<int>(size.x), static_cast<int>(size.y),
            std::span(image.getPixelsPtr(), std::size_t{4} * size.x * size.y)};
}

}  // namespace scene
