#include "graph/blending.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <scene/base/geometry.hpp>
#include <scene/base/transform.hpp>
#include <scene/graph/camera_node.hpp>
#include <scene/graph/detail/channel.hpp>
#include <scene/graph/detail/node_channels.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/graph/detail/node_time.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <utility>

#include "base/prefetch.hpp"
#include "graph/child_list.hpp"
#include "graph/constraint_set.hpp"
#include "graph/motion.hpp"
#include "graph/scene_state.hpp"
#include "graph/space.hpp"

namespace scene::detail {
namespace {

bool isTweened(const Node& node) {
    const NodeChannels& channels = NodeChannels::of(node);
    return channels.position.channel.isMoving() || channels.rotation.channel.isMoving() ||
           channels.scale.channel.isMoving() || channels.alpha.channel.isMoving();
}

Stance actualStanceOf(const Node& node) {
    const Vec2 position = node.position();
    const Vec2 scale = NodeChannels::of(node).scale.get(NodeTime::of(node).clock());
    return {{position.x, position.y, node.zRotation(), scale.x, scale.y, node.alpha()}};
}

/// A body is drawn a little behind its place.
Stance drawnStanceOf(const Node& node) {
    Stance stance = actualStanceOf(node);
    if (!mayBeDrawnElsewhere(node) || NodeLinks::of(node).isScene()) return stance;
    const Transform actual = node.transform();
    const Transform drawn = drawnTransform(node);
    stance.numbers[Stance::X] = drawn.tx;
    stance.numbers[Stance::Y] = drawn.ty;
    stance.numbers[Stance::Rotation] +=
        std::atan2(actual.a * drawn.b - actual.b * drawn.a, actual.a * drawn.a + actual.b * drawn.b);
    return stance;
}

/// About how many of the scene's points one of the node's is.
double magnificationOf(const Node* node) {
    double product = 1;
    for (; node && node->parent(); node = node->parent())
        product *= std::max(std::abs(node->xScale()), std::abs(node->yScale()));
    return product;
}

}  // namespace

Stance::Parts Stance::partsOf(const Node& node, const Channel* channel, Axes axes) {
    const NodeChannels& own = NodeChannels::of(node);
    const Parts pair = (has(axes, Axes::X) ? 1U : 0U) | (has(axes, Axes::Y) ? 2U : 0U);
    if (channel == &own.position.channel) return pair << X;
    if (channel == &own.scale.channel) return pair << XScale;
    if (channel == &own.rotation.channel) return turn;
    return channel == &own.alpha.channel ? 1U << Alpha : 0;
}

void Stance::take(const Stance& other, Parts parts) {
    for (unsigned i = 0; i < Count; ++i) {
        if ((parts >> i & 1U) != 0) numbers[i] = other.numbers[i];
    }
}

Blending::Blending(Scene& scene) : scene_(scene) {
    forEachInTree<Node>(scene, [this](Node& node) { enter(node); });
    if (timelineOf(scene).frameNumber() == 0) didAppear(scene);
}

Blending::~Blending() {
    for (const Entry& entry : entries_) NodeChannels::of(*entry.node).blendSeat.number = 0;
}

Transform Blending::transformOf(const Node& node, double fraction) const {
    const Entry* const entry = find(node);
    if (!entry || NodeLinks::of(node).isScene()) return drawnTransform(node);
    for (const Node* above = &node; above; above = above->parent()) {
        if (holds(*above) && find(*above)->isReset) fraction = 1;
    }
    const Stance stance = entry->at(fraction);
    return Transform::place(stance.position(), stance.numbers[Stance::Rotation], stance.scale());
}

// A node with no entry has stood where it is since the frame before, and was drawn there.
Blending::Entry& Blending::entryOf(Node& node) {
    std::uint32_t& number = NodeChannels::of(node).blendSeat.number;
    if (number == 0) {
        const Stance stance = actualStanceOf(node);
        entries_.push_back({&node, stance, stance});
        number = static_cast<std::uint32_t>(entries_.size());
    }
    return entries_[number - 1];
}

void Blending::enter(Node& node) {
    if (!isTweened(node) && !mayBeDrawnElsewhere(node)) return;
    Entry& entry = entryOf(node);
    entry.before = entry.latest = drawnStanceOf(node);
}

void Blending::leave(Node& node) {
    const std::uint32_t number = std::exchange(NodeChannels::of(node).blendSeat.number, 0);
    if (number == 0) return;
    teleports_.erase(&node);
    if (number != entries_.size()) {
        entries_[number - 1] = entries_.back();
        NodeChannels::of(*entries_.back().node).blendSeat.number = number;
    }
    entries_.pop_back();
}

void Blending::didSet(Node& node, Stance::Parts parts) {
    if (isInFrame_) return;
    Entry& entry = entryOf(node);
    entry.latest.take(drawnStanceOf(node), parts);
    entry.before.take(entry.latest, parts);
}

// What is left of the frame is then blended from where the jump ended.
void Blending::didJump(Node& node, Stance::Parts parts) {
    Entry& entry = entryOf(node);
    entry.latest.take(drawnStanceOf(node), parts);
    entry.before.take(entry.latest, parts);
    entry.hasJumped = entry.hasJumped || (parts & Stance::place) != 0;
}

void Blending::willTeleport(Node& node, Vec2 shift) {
    Entry& entry = entryOf(node);
    for (Stance* stance : {&entry.before, &entry.latest}) {
        stance->numbers[Stance::X] += shift.x;
        stance->numbers[Stance::Y] += shift.y;
    }
    teleports_[&node] += shift;
}

void Blending::reset(Node& node) {
    Entry& entry = entryOf(node);
    entry.isReset = entry.hasJumped = true;
    entry.willBeReset = entry.willBeReset || isInFrame_;
}

void Blending::didAppear(Node& node) {
    Entry& entry = entryOf(node);
    entry.isReset = entry.willBeReset = true;
}

void Blending::closeFrame() {
    isInFrame_ = false;
    passTeleportsOn();
    moveOn();
    passJumpsOn();
    for (std::size_t i = entries_.size(); i-- > 0;) {
        Entry& entry = entries_[i];
        entry.hasJumped = false;
        if (entry.before != entry.latest || entry.isReset || isTweened(*entry.node)) continue;
        if (entry.latest == actualStanceOf(*entry.node)) leave(*entry.node);
    }
}

void Blending::moveOn() {
    const Node* parent = nullptr;
    // Of what can be seen.
    const double width = scene_.size().width * magnificationOf(scene_.camera().get());
    const double quarter = width > 0 ? width / 4 : std::numeric_limits<double>::infinity();
    double longestStep = quarter;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        prefetch(entries_[std::min(i + 8, entries_.size() - 1)].node, sizeof(Node));
        Entry& entry = entries_[i];
        const Stance now = drawnStanceOf(*entry.node);
        Stance& before = entry.before = entry.latest;
        entry.latest = now;
        entry.isReset = std::exchange(entry.willBeReset, false);

        if (std::exchange(parent, entry.node->parent()) != entry.node->parent())
            longestStep = quarter / magnificationOf(parent);
        const Vec2 step = now.position() - before.position();
        if (step.x * step.x + step.y * step.y > longestStep * longestStep) {
            before.take(now, Stance::place);
            entry.hasJumped = true;
        }
        const double turn = now.numbers[Stance::Rotation] - before.numbers[Stance::Rotation];
        if (std::abs(turn) > pi)
            before.numbers[Stance::Rotation] = now.numbers[Stance::Rotation] - std::remainder(turn, 2 * pi);
        for (const Stance::Part scale : {Stance::XScale, Stance::YScale}) {
            if (before.numbers[scale] * now.numbers[scale] < 0) before.numbers[scale] = now.numbers[scale];
        }
    }
}

bool Blending::hasJumpedInTree(const Node* node) const {
    while (node && !(holds(*node) && find(*node)->hasJumped)) node = node->parent();
    return node != nullptr;
}

// A node that its constraint has taken along is teleported too, so a camera follows a wrap with no hitch.
void Blending::passTeleportsOn() {
    for (bool goesOn = !teleports_.empty(); std::exchange(goesOn, false);) {
        SceneState::of(scene_).constrained().forEach([&](Node& node) {
            if (!holds(node) || !node.parent()) return;
            ConstraintSet::of(node)->forEachTarget([&](const Node& target, bool movesNode) {
                const Node* moved = &target;
                while (moved && !teleports_.contains(moved)) moved = moved->parent();
                if (!movesNode || !moved || !moved->parent() || teleports_.contains(&node)) return;
                const Transform map = transformBetween(*moved->parent(), *node.parent());
                const Vec2 shift = map.apply(teleports_.at(moved)) - map.apply(Vec2{});
                const Vec2 step = node.position() - find(node)->latest.position();
                if (step.distance(shift) >= step.length()) return;
                willTeleport(node, shift);
                goesOn = true;
            });
        });
    }
    teleports_.clear();
}

void Blending::passJumpsOn() {
    for (bool goesOn = true; std::exchange(goesOn, false);) {
        SceneState::of(scene_).constrained().forEach([&](Node& node) {
            if (!holds(node)) return;
            ConstraintSet::of(node)->forEachTarget([&](const Node& target, bool movesNode) {
                if (target.scene() != &scene_ || !hasJumpedInTree(&target)) return;
                Entry& entry = entryOf(node);
                entry.before.take(entry.latest, movesNode ? Stance::place : Stance::turn);
                if (movesNode && !std::exchange(entry.hasJumped, true)) goesOn = true;
            });
        });
    }
}

}  // namespace scene::detail
