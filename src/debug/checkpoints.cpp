#include "debug/checkpoints.hpp"

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <scene/base/color.hpp>
#include <scene/base/random.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/nodes/label_node.hpp>
#include <scene/nodes/sprite_node.hpp>
#include <scene/nodes/tinted_node.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/time/duration.hpp>
#include <scene/view/view.hpp>
#include <string>
#include <string_view>

#include "base/check.hpp"
#include "base/hash.hpp"
#include "graph/child_list.hpp"
#include "graph/scene_state.hpp"
#include "schedule/timeline.hpp"
#include "schedule/work.hpp"
#include "view/view_state.hpp"

namespace scene::detail {
namespace {

/// Recordings store it, so what goes into it is part of their format. Particles are per-frame, and are left out.
class Checksum {
public:
    explicit Checksum(const Scene& scene) : value(Random(scene.random())()) {
        forEachInTree<const Node>(scene, [this](const Node& node) { add(node); });
    }

    std::uint64_t value;

private:
    void add(std::initializer_list<double> numbers) {
        for (const double number : numbers) value = mix(value, std::bit_cast<std::uint64_t>(number + 0.0));  // -0 is 0.
    }
    void add(const std::string& text) {
        value = mix(value, text.size());
        for (const char byte : text) value = mix(value, static_cast<unsigned char>(byte));
    }
    void add(const Node& node) {
        value = mix(value, node.childCount() * 4 + (node.isHidden() ? 2 : 0) + (node.isPaused() ? 1 : 0));
        add({node.position().x, node.position().y, node.zPosition(), node.zRotation(), node.xScale(), node.yScale(),
             node.alpha(), node.speed()});
        add(node.name());
        if (const auto* tinted = dynamic_cast<const TintedNode*>(&node)) {
            const Color color = tinted->color();
            add({color.r, color.g, color.b, color.a, tinted->colorBlendFactor()});
        }
        if (const auto* sprite = dynamic_cast<const SpriteNode*>(&node))
            add({sprite->size().width, sprite->size().height});
        if (const auto* label = dynamic_cast<const LabelNode*>(&node)) add(label->text());
    }
};

}  // namespace

class Alarm::Ringing final : public Work {
public:
    explicit Ringing(const Alarm& alarm) : Work(WorkKind::Internal, {}, 0, alarm.stage_), alarm_(alarm) {}
    [[nodiscard]] std::string_view label() const override { return alarm_.label_; }

private:
    void fire(Timeline& /*timeline*/) override {
        finish();
        alarm_.ring_();
    }

    const Alarm& alarm_;
};

void Alarm::set(const Scene& scene, Duration time) {
    cancel();
    work_ = beginWork<Ringing>(SceneState::of(scene).steadyClock(), {}, *this);
    work_->wakeAt(time);
}

View& Checkpoints::fresh(View& view, std::string_view what) {
    require(!ViewState::of(view).reading, what, "must not have run a frame yet");
    return view;
}

Checkpoints::Checkpoints(View& view) : view_(view, *this) {
    if (view.scene()) beginVisit(*view.scene());
}

void Checkpoints::beginVisit(const Scene& scene) {
    ++visit_;
    const std::int64_t step = checkInterval.ticks();
    alarm_.set(scene, Duration::fromTicks((scene.elapsed().ticks() + step - 1) / step * step));
}

void Checkpoints::check() {
    const Scene& scene = *view_->top();
    alarm_.set(scene, scene.elapsed() + checkInterval);
    // How long a scene stays on top after it has asked to go depends on the frames.
    if (!view_->isChanging()) didCheck({now(), Checksum(scene).value});
}

}  // namespace scene::detail
