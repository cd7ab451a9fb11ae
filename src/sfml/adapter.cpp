#include <algorithm>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/sfml/adapter.hpp>
#include <scene/view/input.hpp>
#include <scene/view/view.hpp>

#include "audio/speaker.hpp"
#include "base/check.hpp"
#include "sfml/compat.hpp"
#include "sfml/events.hpp"
#include "sfml/renderer.hpp"
#include "sfml/sfml_speaker.hpp"
#include "view/view_painter.hpp"
#include "view/view_state.hpp"

namespace scene {
namespace {

/// In pixels, from the top left.
Rect viewportOf(const sf::RenderTarget& target) {
    const sf::IntRect box = target.getViewport(target.getView());
    const sf::Vector2i corner = detail::compat::cornerOf(box);
    const sf::Vector2i size = detail::compat::sizeOf(box);
    return {corner.x, corner.y, size.x, size.y};
}

}  // namespace

struct SfmlAdapter::State {
    explicit State(View& shown) : view(shown) {}

    View& view;
    detail::ViewPainter painter;
    detail::Renderer renderer;
    std::unique_ptr<detail::Speaker> speaker = detail::makeSfmlSpeaker();
};

SfmlAdapter::SfmlAdapter(View& view) : state_(std::make_unique<State>(view)) {
    detail::require(!view.isOnScreen(), "SfmlAdapter: view", "has an adapter already");
    detail::ViewState::of(view).isOnScreen = true;
    detail::ViewState::of(view).attachedSpeaker = state_->speaker.get();
}

SfmlAdapter::~SfmlAdapter() {
    detail::ViewState::of(state_->view).isOnScreen = false;
    detail::ViewState::of(state_->view).attachedSpeaker = nullptr;
}

std::optional<InputEvent> SfmlAdapter::translate(const sf::Event& event, const sf::RenderTarget& target) const {
    using Kind = detail::compat::Event::Kind;
    const detail::compat::Event plain = detail::compat::read(event);
    const Rect box = viewportOf(target);
    const Vec2 pixel{plain.point.x, plain.point.y};
    const bool mustBeInside =
        plain.kind == Kind::MouseDown || plain.kind == Kind::TouchBegan || plain.kind == Kind::Wheel;
    if (mustBeInside && !box.contains(pixel)) return std::nullopt;
    const Size size = state_->view.size();
    return detail::inputFrom(plain, {(pixel.x - box.minX()) * size.width / std::max(box.width(), 1.0),
                                     (pixel.y - box.minY()) * size.height / std::max(box.height(), 1.0)});
}

void SfmlAdapter::handleEvent(const sf::Event& event, const sf::RenderTarget& target) {
    if (const std::optional<InputEvent> input = translate(event, target)) state_->view.send(*input);
}

void SfmlAdapter::draw(sf::RenderTarget& target) {
    const Rect box = viewportOf(target);
    if (!box.isEmpty()) state_->renderer.draw(state_->painter.paint(state_->view, box.size), target);
}

}  // namespace scene
