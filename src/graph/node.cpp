// A node's life and its plain properties. Its other jobs are in node_tree, node_time, space and search.
#include <memory>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/constraint.hpp>
#include <scene/graph/node.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/check.hpp"
#include "graph/node_access.hpp"
#include "graph/node_extras.hpp"
#include "graph/run.hpp"
#include "graph/scene_state.hpp"
#include "schedule/work.hpp"

namespace scene {

using detail::finite;
using detail::NodeAccess;

Node::Node() = default;

Node::Node(const Node& other)
    : enable_shared_from_this(other),
      position_(other.position()),
      rotation_(other.zRotation()),
      scale_(other.xScale(), other.yScale()),
      alpha_(other.alpha()),
      zPosition_(other.zPosition_),
      hidden_(other.hidden_),
      paused_(other.paused_),
      unscaled_(other.unscaled_),
      interactive_(other.interactive_),
      finishesFrames_(other.finishesFrames_),
      paintsChildren_(other.paintsChildren_),
      speed_(other.speed_) {
    if (!other.extras_) return;
    setName(other.name());
    userData() = other.userData();
    setConstraints(other.constraints());
}

Node::~Node() { NodeAccess::dismantle(*this); }

Ptr<Node> Node::clone() const { return Ptr<Node>(new Node(*this)); }

Ptr<Node> Node::copyTree() const {
    Ptr<Node> twin = clone();
    detail::require(twin && twin.get() != this, "copy: clone()", "must return a new node");
    if (hasBody_) extras_->body->copyTo(*twin);
    for (const detail::Work* work = clock_.firstWork(); work; work = work->next()) {
        if (work->kind() != detail::WorkKind::Run) continue;
        twin->run(static_cast<const detail::Run*>(work)->action(), work->key(), work->source());
    }
    if (const Node* mask = NodeAccess::mask(*this)) NodeAccess::setMask(*twin, mask->copyTree());
    detail::forEachListedChild(*this, [&](const Node& child) { twin->addChild(child.copyTree()); });
    return twin;
}

Ptr<Node> Node::owner() {
    Ptr<Node> self = weak_from_this().lock();
    if (!self) throw std::logic_error("shared: no Ptr owns this node; it is on the stack, or being made or destroyed");
    return self;
}

void Node::setPosition(Vec2 position) {
    finite(position, "setPosition: position");
    NodeAccess::set(*this, position_.x, position.x);
    NodeAccess::set(*this, position_.y, position.y);
}

void Node::setX(double x) { NodeAccess::set(*this, position_.x, finite(x, "setX: x")); }
void Node::setY(double y) { NodeAccess::set(*this, position_.y, finite(y, "setY: y")); }
void Node::setZRotation(double angle) { NodeAccess::set(*this, rotation_, finite(angle, "setZRotation: angle")); }
void Node::setXScale(double scale) { NodeAccess::set(*this, scale_.x, finite(scale, "setXScale: scale")); }
void Node::setYScale(double scale) { NodeAccess::set(*this, scale_.y, finite(scale, "setYScale: scale")); }
void Node::setZPosition(double z) { zPosition_ = finite(z, "setZPosition: z"); }
void Node::setAlpha(double alpha) { NodeAccess::set(*this, alpha_, finite(alpha, "setAlpha: alpha")); }

void Node::setScale(double x, double y) {
    finite(Vec2{x, y}, "setScale: scale");
    setXScale(x);
    setYScale(y);
}

void Node::setScale(double scale) {
    setXScale(finite(scale, "setScale: scale"));
    setYScale(scale);
}

namespace {
const detail::NodeExtras& orNone(const std::unique_ptr<detail::NodeExtras>& extras) {
    static const detail::NodeExtras none;
    return extras ? *extras : none;
}
}  // namespace

const std::string& Node::name() const { return orNone(extras_).name; }
void Node::setName(std::string_view name) { NodeAccess::extras(*this).name = name; }
UserData& Node::userData() { return NodeAccess::extras(*this).userData; }
const UserData& Node::userData() const { return orNone(extras_).userData; }
const std::vector<Constraint>& Node::constraints() const { return orNone(extras_).constraints; }

void Node::setConstraints(std::vector<Constraint> constraints) {
    detail::NodeExtras& extras = NodeAccess::extras(*this);
    extras.constraints = std::move(constraints);
    isShifted_ = false;
    detail::SceneState* const state = detail::sceneStateOf(*this);
    if (state && !extras.constraintSeat) state->constrained.add(*this, extras.constraintSeat);
}

namespace detail {

void NodeAccess::setBody(Node& node, Ptr<NodeBody> body) {
    if (const Ptr<NodeBody> old = std::exchange(extras(node).body, nullptr)) {
        if (node.scene()) old->exit();
        old->disown();
    }
    node.hasBody_ = body != nullptr;
    node.extras_->body = std::move(body);
    if (node.hasBody_ && node.scene()) node.extras_->body->enter(*node.scene());
}

std::weak_ptr<Node> NodeAccess::watch(const Node& node) {
    Node& watched = const_cast<Node&>(node);
    Ptr<Node>& beacon = extras(watched).beacon;
    if (!beacon) beacon = Ptr<Node>(std::make_shared<char>(), &watched);
    return beacon;
}

Ptr<Node> NodeAccess::pointerTo(const Node& node) {
    Node& target = const_cast<Node&>(node);
    return {target.weak_from_this().lock(), &target};
}

}  // namespace detail
}  // namespace scene
