#include "graph/motion.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <scene/base/geometry.hpp>
#include <scene/graph/node.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "graph/action_body.hpp"
#include "graph/node_access.hpp"
#include "graph/node_extras.hpp"
#include "graph/run.hpp"
#include "graph/warp.hpp"
#include "time/ticks.hpp"

namespace scene {
namespace detail {

struct NodeAccess::Motions {
    static double neutral(const Motion& motion) { return motion.tween->multiplies() ? 1 : 0; }
    static double combine(const Motion& motion, double value, double amount) {
        return motion.tween->multiplies() ? value * amount : value + amount;
    }
    static double progress(const Node& node, const Motion& motion) {
        return progressOf(motion.start, motion.tween->length(), motion.within, node.clock_.now());
    }

    /// `value` with one motion applied, where a "to" step takes `value` as its beginning.
    static double applied(const Node& node, const Motion& motion, std::size_t axis, double value, double progress) {
        const double own = motion.tween->value(node, axis, value, progress);
        const double mark = motion.mark[axis];
        if (motion.tween->isTo()) return combine(motion, own, mark);
        if (!motion.tween->multiplies()) return value + (own - mark);
        return mark == 0 ? value : value * (own / mark);
    }

    /// Calls `visit(motion, axis)` for each motion that acts on `member`.
    template <class Visit>
    static void forEachOn(const Node& node, const double& member, Visit visit) {
        for (Motion* motion = node.motions_; motion; motion = motion->next) {
            if (motion->members[0] == &member) visit(*motion, 0);
            if (motion->members[1] == &member) visit(*motion, 1);
        }
    }

    /// Where ended "by" steps are kept while a "to" step moves `member`; null if none does.
    static double* leaderMark(const Node& node, const double& member) {
        double* mark = nullptr;
        forEachOn(node, member, [&](Motion& motion, std::size_t axis) {
            if (motion.tween->isTo()) mark = &motion.mark[axis];
        });
        return mark;
    }

    static bool hasOverrides(const Node& node) { return node.extras_ && !node.extras_->overrides.empty(); }

    static const Override* currentOverride(const Node& node, const double& member) {
        if (!hasOverrides(node)) return nullptr;
        const auto found = std::ranges::find(node.extras_->overrides, &member, &Override::member);
        return found != node.extras_->overrides.end() && found->time == node.clock_.now() ? &*found : nullptr;
    }

    static void dropOverride(Node& node, const double& member) {
        if (!hasOverrides(node)) return;
        std::erase_if(node.extras_->overrides, [&](const Override& entry) { return entry.member == &member; });
    }

    static double read(const Node& node, const double& member) {
        if (const Override* set = currentOverride(node, member)) return set->value;
        double value = member;
        forEachOn(node, member, [&](const Motion& motion, std::size_t axis) {
            value = applied(node, motion, axis, value, progress(node, motion));
        });
        return value;
    }

    /// Both axes at once, which finds each motion's progress only once.
    static Vec2 read(const Node& node, const Vec2& pair) {
        if (hasOverrides(node)) return {read(node, pair.x), read(node, pair.y)};
        Vec2 value = pair;
        for (const Motion* motion = node.motions_; motion; motion = motion->next) {
            const bool movesX = motion->members[0] == &pair.x;
            const bool movesY = motion->members[1] == &pair.y;
            if (!movesX && !movesY) continue;
            const double done = progress(node, *motion);
            if (movesX) value.x = applied(node, *motion, 0, value.x, done);
            if (movesY) value.y = applied(node, *motion, 1, value.y, done);
        }
        return value;
    }

    /// Makes `member` read as `value` now: a "to" step lets go of it, and "by" steps go on from there.
    static void rebase(Node& node, double& member, double value) {
        dropOverride(node, member);
        member = value;
        forEachOn(node, member, [&](Motion& motion, std::size_t axis) {
            if (motion.tween->isTo()) {
                motion.members[axis] = nullptr;
            } else {
                motion.mark[axis] = motion.tween->value(node, axis, 0, progress(node, motion));
            }
        });
    }

    static void write(Node& node, double& member, double value) {
        if (leaderMark(node, member)) {
            dropOverride(node, member);
            extras(node).overrides.push_back({&member, value, node.clock_.now()});
        } else {
            rebase(node, member, value);
        }
        refresh(node);
    }

    static void begin(Node& node, Motion& motion) {
        motion.members = motion.tween->members(node);
        motion.mark.fill(neutral(motion));
        Motion** link = &node.motions_;
        if (motion.tween->isTo()) {
            for (double* member : motion.members) {
                if (member) rebase(node, *member, read(node, *member));
            }
        } else {
            while (*link) link = &(*link)->next;
        }
        motion.next = std::exchange(*link, &motion);
        refresh(node);
    }

    /// Stores the motion's effect at `progress` for good.
    static void end(Node& node, Motion& motion, double progress, bool keepsOverride) {
        Motion** link = &node.motions_;
        while (*link != &motion) link = &(*link)->next;
        *link = motion.next;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            double* const member = motion.members[axis];
            if (!member) continue;
            const Override* const set =
                motion.tween->isTo() && keepsOverride ? currentOverride(node, *member) : nullptr;
            double* const leader = leaderMark(node, *member);
            double& store = leader ? *leader : *member;
            store = applied(node, motion, axis, store, progress);
            if (set) rebase(node, *member, set->value);
            if (motion.tween->isTo()) dropOverride(node, *member);
        }
        motion.tween = nullptr;
        refresh(node);
    }

    /// Brings the node's shortcuts up to date with its list.
    static void refresh(Node& node) {
        node.animated_ = 0;
        node.glide_ = {};
        for (const Motion* motion = node.motions_; motion; motion = motion->next) {
            for (const double* member : motion->members) node.animated_ |= member ? node.bitOf(*member) : 0;
            if (motion->members[0] != &node.position_.x && motion->members[1] != &node.position_.y) continue;
            node.glide_ = node.glide_.length == 0 ? glideOf(node, *motion) : noGlide;
        }
    }

    static constexpr Node::Glide noGlide{{}, {}, -1};

    static Node::Glide glideOf(const Node& node, const Motion& motion) {
        const Vec2* const goal = motion.tween->straightGoal();
        const bool isPlain = goal && !motion.within && motion.mark == std::array{0.0, 0.0} && !hasOverrides(node);
        const bool isInStep = node.clock_.timeline() && node.clock_.rate() == 1 && motion.start <= node.clock_.now();
        if (!isPlain || !isInStep || motion.tween->length() == Duration{}) return noGlide;
        const Vec2 delta = motion.tween->isTo() ? *goal - node.position_ : *goal;
        return {{motion.members[0] ? delta.x : 0, motion.members[1] ? delta.y : 0},
                node.clock_.sceneTime(motion.start),
                motion.tween->length().ticks()};
    }
};

void NodeAccess::set(Node& node, double& member, double value) {
    if ((node.animated_ & node.bitOf(member)) == 0) {
        member = value;
    } else {
        Motions::write(node, member, value);
    }
}

void NodeAccess::refreshGlide(Node& node) {
    if (node.glide_.length != 0) Motions::refresh(node);
}

void freezeMotion(Node& node, Motion& motion) {
    // The members of a dying node's subclass are gone.
    if (NodeAccess::isDying(node)) motion.members = {};
    NodeAccess::Motions::end(node, motion, NodeAccess::Motions::progress(node, motion), true);
}

Tween::Tween(Duration duration, Mode mode, bool multiplies, std::string_view what)
    : ActionBody(duration), mode_(mode), multiplies_(multiplies) {
    if (duration < Duration{} || duration == Duration::forever()) finiteLength(duration, join(what, ": duration"));
    footprint_.motions = 1;
}

// The cursor holds the time of the next boundary, and counts the ones crossed.
void Tween::start(const Place& place, Duration time) const { *place.cursor = {time, 0}; }

Boundary Tween::next(const Place& place) const {
    return {place.cursor->time, place.cursor->count == 0 ? Phase::Begin : Phase::End};
}

bool Tween::cross(const Place& place, Run& run, Duration& endTime) const {
    Cursor& cursor = *place.cursor;
    Motion& motion = *place.motion;
    if (cursor.count++ == 0) {
        motion = {.tween = this, .start = cursor.time, .within = place.within};
        NodeAccess::Motions::begin(run.node(), motion);
        cursor.time += length();
        if (length() > Duration{}) return false;
    }
    NodeAccess::Motions::end(run.node(), motion, 1, false);
    endTime = cursor.time;
    return true;
}

}  // namespace detail

double Node::animatedValue(const double& member) const { return detail::NodeAccess::Motions::read(*this, member); }
Vec2 Node::animatedPosition() const { return detail::NodeAccess::Motions::read(*this, position_); }

}  // namespace scene
