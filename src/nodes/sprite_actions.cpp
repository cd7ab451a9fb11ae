#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/draw/texture.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/step.hpp>
#include <scene/nodes/sprite_node.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "action/linear.hpp"
#include "base/check.hpp"
#include "graph/action_body.hpp"
#include "graph/motion.hpp"
#include "nodes/sprite_access.hpp"
#include "nodes/tint_properties.hpp"
#include "time/ticks.hpp"

namespace scene {
namespace detail {
namespace {

struct UnscaledSize : Additive {
    static constexpr std::string_view name = "resize";
    static Members members(Node& node) {
        auto* const sprite = dynamic_cast<SpriteNode*>(&node);
        return sprite ? Members{&SpriteAccess::size(*sprite).width, &SpriteAccess::size(*sprite).height} : Members{};
    }
};

class ScaleToSize final : public Linear<Scale> {
public:
    ScaleToSize(Size size, Duration duration) : Linear(Mode::To, {size.width, size.height}, duration) {}

    [[nodiscard]] Members members(Node& node) const override {
        return dynamic_cast<SpriteNode*>(&node) ? Scale::members(node) : Members{};
    }
    [[nodiscard]] double value(const Node& node, std::size_t axis, double from, double progress) const override {
        const Size own = SpriteAccess::unscaledSize(static_cast<const SpriteNode&>(node));
        const double length = axis == 0 ? own.width : own.height;
        if (length == 0) return from;
        return between(from, std::copysign((axis == 0 ? goal().x : goal().y) / length, from), progress);
    }
    [[nodiscard]] const Vec2* straightGoal() const override { return nullptr; }
};

class Flipbook final : public Step {
public:
    struct Script {
        std::vector<Texture> textures;
        Duration timePerFrame{};
        bool resizes = false;
        bool restores = false;
        bool isReversible = true;
    };

    static Action make(Script script) {
        const auto count = std::ssize(script.textures);
        const StepOptions options{.duration = script.timePerFrame * static_cast<double>(count), .beats = count};
        return Action::step(Flipbook(std::move(script)), options);
    }

    void begin(Node& node) override {
        sprite_ = dynamic_cast<SpriteNode*>(&node);
        if (!sprite_ || !script_->restores) return;
        earlier_ = sprite_->texture();
        earlierSize_ = SpriteAccess::unscaledSize(*sprite_);
    }
    void beat(Node& /*node*/, std::int64_t index) override {
        const Texture& texture = script_->textures[index];
        show(texture, texture.size());
    }
    void end(Node& /*node*/) override { restore(); }
    void cancel(Node& /*node*/) noexcept override { restore(); }

    [[nodiscard]] std::optional<Action> reversed() const override {
        if (!script_->isReversible) return Action();
        Script backwards = *script_;
        std::ranges::reverse(backwards.textures);
        return make(std::move(backwards));
    }

private:
    explicit Flipbook(Script script) : script_(std::make_shared<Script>(std::move(script))) {}

    void show(const Texture& texture, Size size) const {
        if (!sprite_) return;
        sprite_->setTexture(texture);
        if (script_->resizes) SpriteAccess::setUnscaledSize(*sprite_, size);
    }
    void restore() const {
        if (script_->restores) show(earlier_, earlierSize_);
    }

    Ptr<const Script> script_;
    SpriteNode* sprite_ = nullptr;
    Texture earlier_;
    Size earlierSize_;
};

}  // namespace

}  // namespace detail

using detail::finite;
using detail::notNegative;
using detail::tweenTo;
using detail::UnscaledSize;

Action Action::setTexture(const Texture& texture, bool resize) {
    return detail::Flipbook::make({.textures = {texture}, .resizes = resize, .isReversible = false});
}

Action Action::animate(std::vector<Texture> textures, Duration timePerFrame, bool resize, bool restore) {
    return detail::Flipbook::make(
        {std::move(textures), detail::finiteLength(timePerFrame, "animate: timePerFrame"), resize, restore});
}

Action Action::colorize(const Color& color, double colorBlendFactor, Duration duration) {
    finite(color, "colorize: color");
    return group(colorize(colorBlendFactor, duration), tweenTo<detail::RedAndGreen>({color.r, color.g}, duration),
                 tweenTo<detail::BlueAndAlpha>({color.b, color.a}, duration));
}

Action Action::colorize(double colorBlendFactor, Duration duration) {
    return tweenTo<detail::BlendFactor>({finite(colorBlendFactor, "colorize: colorBlendFactor"), 0}, duration);
}

Action Action::resizeBy(double width, double height, Duration duration) {
    return detail::tweenBy<UnscaledSize>({finite(width, "resizeBy: width"), finite(height, "resizeBy: height")},
                                         duration);
}

Action Action::resizeTo(double width, double height, Duration duration) {
    return tweenTo<UnscaledSize>({notNegative(width, "resizeTo: width"), notNegative(height, "resizeTo: height")},
                                 duration);
}

Action Action::resizeToWidth(double width, Duration duration) {
    return tweenTo<detail::OneAxis<UnscaledSize, 0>>({notNegative(width, "resizeToWidth: width"), 0}, duration);
}

Action Action::resizeToHeight(double height, Duration duration) {
    return tweenTo<detail::OneAxis<UnscaledSize, 1>>({0, notNegative(height, "resizeToHeight: height")}, duration);
}

Action Action::scaleToSize(Size size, Duration duration) {
    return detail::makeAction<detail::ScaleToSize>(notNegative(size, "scaleToSize: size"), duration);
}

}  // namespace scene
