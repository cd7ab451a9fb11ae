#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/graph/node.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <vector>

#include "graph/child_list.hpp"
#include "graph/node_extras.hpp"

namespace scene::detail {

struct SceneState;

/// The library's way into a node. The larger groups of operations are defined beside their subjects.
struct NodeAccess {
    struct Tree;
    struct Motions;

    static LocalClock& clock(Node& node) { return node.clock_; }
    static const LocalClock& clock(const Node& node) { return node.clock_; }
    static Node& ownerOf(const LocalClock& clock) { return *static_cast<Node*>(clock.owner()); }
    static std::size_t& indexInParent(Node& node) { return node.indexInParent_; }
    static const ChildList* children(const Node& node) { return node.children_.get(); }
    static bool isScene(const Node& node) { return node.isScene_; }
    static bool isDying(const Node& node) { return node.isDying_; }
    static bool isPausedInTree(const Node& node) { return node.pausedInTree_; }

    static NodeExtras& extras(Node& node) {
        if (!node.extras_) node.extras_ = std::make_unique<NodeExtras>();
        return *node.extras_;
    }
    static NodeBody* body(const Node& node) { return node.hasBody_ ? node.extras_->body.get() : nullptr; }
    /// `body` may be null.
    static void setBody(Node& node, Ptr<NodeBody> body);

    // The members that actions animate, before the running ones are applied.
    static Vec2& position(Node& node) { return node.position_; }
    static Vec2& scale(Node& node) { return node.scale_; }
    static double& rotation(Node& node) { return node.rotation_; }
    static double& alpha(Node& node) { return node.alpha_; }
    /// Reads and writes such a member, of a node or of its subclass.
    static double get(const Node& node, const double& member) { return node.valueOf(member); }
    static void set(Node& node, double& member, double value);

    /// To be called when the node's clock starts or stops keeping step with the scene's.
    static void refreshGlide(Node& node);

    static std::optional<Rect> bounds(const Node& node) { return node.contentBounds(); }
    static void paint(const Node& node, Painter& painter) { node.paint(painter); }
    /// Such a node draws its subtree itself.
    static bool paintsChildren(const Node& node) { return node.paintsChildren_; }
    static void setPaintsChildren(Node& node) { node.paintsChildren_ = true; }
    /// For a constructor: asks for `finishFrame` at the end of each frame, and for `reachScene` and `leaveScene`.
    static void setFinishesFrames(Node& node) { node.finishesFrames_ = true; }
    static void finishFrame(Node& node) { node.finishFrame({}); }

    /// A mask is a first child that lives on its parent's time, but is not listed, drawn, hit or measured with the
    /// rest.
    static bool isMask(const Node& node) { return node.isMask_; }
    static Node* mask(const Node& node) {
        Node* const first = node.children_ && node.children_->size() > 0 ? node.children_->slots()[0].get() : nullptr;
        return first && first->isMask_ ? first : nullptr;
    }
    /// In place of the present one. `mask` may be null.
    static void setMask(Node& node, const Ptr<Node>& mask);

    /// Applies the node's constraints. A body is drawn a little behind its place, so a node that they tie to one
    /// is too.
    static void constrain(Node& node);
    /// `transform()`, as it is drawn between two physics steps.
    static Transform drawnTransform(const Node& node) {
        const Transform actual = node.transform();
        if (node.hasBody_) return node.extras_->body->interpolated(actual);
        if (!node.isShifted_ || Vec2{actual.tx, actual.ty} != node.extras_->constrainedTo) return actual;
        return Transform::place(node.extras_->drawnShift) * actual;
    }
    static bool mayBeDrawnElsewhere(const Node& node) { return node.hasBody_ || node.isShifted_; }

    static std::weak_ptr<Node> watch(const Node& node);
    /// A `Ptr` to any node. For one that no `Ptr` owns, it owns nothing.
    static Ptr<Node> pointerTo(const Node& node);

    /// Makes the clock of speed actions if need be.
    static LocalClock& parentClock(Node& node);
    /// The rate of the node's time but for its own speed.
    static double outerRate(const Node& node);
    /// Works out the rates of a subtree again.
    static void refreshRates(Node& node);
    /// Starts and stops the time of one node, whose parent must have been started first.
    static void startTime(Node& node, SceneState& scene);
    static void stopTime(Node& node);
    static void collectWork(const Node& root, std::vector<WorkRef>& into);

    static void becomeScene(Node& node, SceneState& state);
    /// Takes a node apart, while the scene's state or the node's own members are still whole.
    static void dismantle(Node& node) noexcept;
};

/// `visit` must not add or remove children.
template <class Visit>
void forEachChild(const Node& node, Visit visit) {
    const ChildList* const children = NodeAccess::children(node);
    if (!children) return;
    for (const Ptr<Node>& child : children->slots()) {
        if (child) visit(*child);
    }
}

/// Those that `children()` lists.
template <class Visit>
void forEachListedChild(const Node& node, Visit visit) {
    forEachChild(node, [&](Node& child) {
        if (!NodeAccess::isMask(child)) visit(child);
    });
}

/// The node and then its descendants, in tree order.
template <class N, class Visit>
void forEachInTree(N& node, const Visit& visit) {
    visit(node);
    forEachChild(node, [&](N& child) { forEachInTree(child, visit); });
}

}  // namespace scene::detail
