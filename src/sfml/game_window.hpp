#pragma once

#include <functional>
#include <scene/debug/inspector.hpp>
#include <scene/sfml/adapter.hpp>
#include <scene/time/duration.hpp>
#include <scene/time/frame_pacer.hpp>
#include <scene/view/input.hpp>
#include <scene/view/view.hpp>
#include <string>

#include "sfml/compat.hpp"

namespace scene::detail {

/// The window of `scene::play`, and its loop.
class GameWindow {
public:
    /// During a replay the recording is the view's only input.
    GameWindow(View& view, const std::string& title, bool passesInput);

    /// Calls `frame` with the game's time, from 0, until it returns false or the window is closed.
    /// With `followsView`, the rate is the view's preferred one.
    void run(const PacerOptions& options, bool followsView, const std::function<bool(Duration)>& frame);

private:
    void open();
    void resize(sf::Vector2u size);
    /// Returns false if the window is to close.
    bool handleEvents();
    void handle(const InputEvent& input);

    View& view_;
    sf::String title_;
    bool passesInput_;
    bool isFullScreen_ = false;
    bool waitsForDisplay_ = false;
    sf::Vector2u windowedSize_;
    sf::RenderWindow window_;
    SfmlAdapter adapter_{view_};
    Inspector inspector_{view_};
};

}  // namespace scene::detail
