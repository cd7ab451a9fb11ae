#include "sfml/game_window.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/debug/inspector.hpp>
#include <scene/sfml/adapter.hpp>
#include <scene/time/duration.hpp>
#include <scene/time/frame_pacer.hpp>
#include <scene/view/input.hpp>
#include <scene/view/key.hpp>
#include <scene/view/view.hpp>
#include <string>

#include "sfml/compat.hpp"
#include "sfml/error_capture.hpp"

namespace scene::detail {
namespace {

class SfmlWindow final : public GameWindow {
public:
    SfmlWindow(View& view, const std::string& title, bool passesInput);

    void run(const PacerOptions& options, bool followsView, const std::function<bool(Duration)>& frame) override;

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

SfmlWindow::SfmlWindow(View& view, const std::string& title, bool passesInput)
    : view_(view), title_(sf::String::fromUtf8(title.begin(), title.end())), passesInput_(passesInput) {
    const auto pixels = [](double points) {
        return static_cast<unsigned>(std::clamp(std::round(points), 1.0, 8192.0));
    };
    windowedSize_ = {pixels(view.size().width), pixels(view.size().height)};
}

void SfmlWindow::open() {
    const bool isFirst = !window_.isOpen();
    isFullScreen_ = view_.isFullScreen();
    {
        const ErrorCapture errors;  // Of a driver with no vertical sync, which the pacer notices by itself.
        compat::openWindow(window_, windowedSize_, title_, isFullScreen_);
        window_.setVerticalSyncEnabled(waitsForDisplay_);
    }
    if (!isFirst || isFullScreen_) resize(window_.getSize());
    // Keys that were down in the old window will never be seen to come up.
    if (isFirst || !passesInput_) return;
    view_.send(FocusEvent{false});
    view_.send(FocusEvent{true});
}

void SfmlWindow::resize(sf::Vector2u size) {
    if (!isFullScreen_ && size.x > 0 && size.y > 0) windowedSize_ = size;
    if (passesInput_ && view_.size() != Size{size.x, size.y}) view_.send(ResizeEvent{{size.x, size.y}});
}

bool SfmlWindow::handleEvents() {
    using Kind = compat::Event::Kind;
    while (const std::optional<sf::Event> event = compat::pollEvent(window_)) {
        const compat::Event plain = compat::read(*event);
        if (plain.kind == Kind::Closed) return false;
        if (plain.kind == Kind::Resized) resize(sf::Vector2u(plain.point));
        if (const std::optional<InputEvent> input = adapter_.translate(*event, window_)) handle(*input);
    }
    if (passesInput_) adapter_.pollControllers();
    return true;
}

void SfmlWindow::handle(const InputEvent& input) {
    const auto* const key = input.getIf<KeyEvent>();
    const bool isAltDown = view_.isKeyDown(Key::LeftAlt) || view_.isKeyDown(Key::RightAlt);
    if (key && key->isDown && (key->key == Key::F11 || (key->key == Key::Enter && isAltDown))) {
        view_.setFullScreen(!isFullScreen_);
    } else if (!inspector_.handleEvent(input) && passesInput_) {
        view_.send(input);
    }
}

void SfmlWindow::run(const PacerOptions& options, bool followsView, const std::function<bool(Duration)>& frame) {
    waitsForDisplay_ = options.pacing == Pacing::VSync;
    open();
    FramePacer pacer(options);
    for (const Duration start = pacer.currentTime(); handleEvents(); pacer.waitForNextFrame()) {
        const std::optional<Duration> time = inspector_.frameTime(pacer.currentTime() - start);
        if (view_.hasQuit() || (time && !frame(*time))) return;
        if (view_.isFullScreen() != isFullScreen_) open();
        if (followsView && view_.preferredFramesPerSecond() != pacer.rate())
            pacer.setRate(view_.preferredFramesPerSecond());
        if (!pacer.shouldDraw()) continue;
        window_.clear();
        adapter_.draw(window_);
        window_.display();
    }
}

}  // namespace

std::unique_ptr<GameWindow> GameWindow::make(View& view, const std::string& title, bool passesInput) {
    return std::make_unique<SfmlWindow>(view, title, passesInput);
}

}  // namespace scene::detail
