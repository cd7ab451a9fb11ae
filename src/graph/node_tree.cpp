// Adding and removing nodes, and the hooks that tell them.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/log.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/node_ref.hpp>
#include <scene/graph/scene.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include "base/check.hpp"
#include "base/text.hpp"
#include "graph/child_list.hpp"
#include "graph/node_access.hpp"
#include "graph/scene_state.hpp"
#include "schedule/dispatch.hpp"

namespace scene {
namespace detail {

struct NodeAccess::Tree {
    /// A hook that throws does not stop the others, or leave the tree half changed: its exception waits for the end.
    class Hooks {
    public:
        void enter(Node& node) {
            if (!node.entered_ && node.scene()) {
                node.entered_ = true;
                call(node, &Node::didEnterScene);
            }
            if (const Node* hidden = mask(node)) enter(*pointerTo(*hidden));
            for (const Ptr<Node>& child : node.children()) enter(*child);
        }

        /// Goes round until no node is left to tell, since a hook may add more; or until a hook has moved the root.
        void exit(Node& root) {
            const std::uint8_t moves = root.moves_;
            for (bool toldAny = true; toldAny;) {
                toldAny = false;
                const auto tell = [&](Node& node) {
                    if (root.moves_ != moves || !node.entered_ || !node.inParentHierarchy(root)) return;
                    node.entered_ = false;
                    toldAny = true;
                    call(node, &Node::willExitScene);
                };
                tell(root);
                for (const Ptr<Node>& node : enteredBelow(root)) tell(*node);
            }
        }

        void rethrow() const {
            if (error_) std::rethrow_exception(error_);
        }

    private:
        static std::vector<Ptr<Node>> enteredBelow(Node& root) {
            std::vector<Ptr<Node>> nodes;
            forEachInTree(root, [&](Node& node) {
                if (node.entered_ && &node != &root) nodes.push_back(pointerTo(node));
            });
            return nodes;
        }

        void call(Node& node, void (Node::*hook)()) {
            try {
                (node.*hook)();
            } catch (...) {
                if (!error_) error_ = std::current_exception();
            }
        }

        std::exception_ptr error_;
    };

    static int height(const Node& node) {
        int below = 0;
        forEachChild(node, [&](const Node& child) { below = std::max(below, height(child)); });
        return below + 1;
    }

    static void checkFits(const Node& child, const Node& parent, std::string_view what) {
        require(!child.isScene_, what, "must not be a scene");
        require(!parent.inParentHierarchy(child), what, "would make a loop: it is the new parent, or above it");
        int depth = height(child);
        for (const Node* above = parent.parent_; above; above = above->parent_) ++depth;
        if (depth > maxDepth) throw std::length_error(join(what, " would make the tree deeper than ", maxDepth));
    }

    static void link(Ptr<Node> child, Node& parent, std::optional<std::size_t> index) {
        Node& node = *child;
        if (!parent.children_) parent.children_ = std::make_unique<ChildList>();
        parent.children_->insert(std::move(child), index);
        node.parent_ = &parent;
    }

    static void checkAdoptable(const Node& child, const Node& parent, std::string_view what) {
        checkFits(child, parent, what);
        require(!child.parent_, what, "already has a parent");
    }

    static void attach(const Ptr<Node>& child, Node& parent, std::optional<std::size_t> index) {
        link(child, parent, index);
        SceneState* const state = sceneStateOf(parent);
        if (!state) return;
        forEachInTree(*child, [&](Node& node) { startTime(node, *state); });
        Hooks hooks;
        hooks.enter(*child);
        hooks.rethrow();
    }

    static Ptr<Node> unlink(Node& node) {
        ++node.moves_;
        node.isMask_ = false;
        return std::exchange(node.parent_, nullptr)->children_->take(node);
    }

    static void doomWork(Node& root, SceneState* scene) {
        Dispatch* const dispatch = Dispatch::current();
        if (!dispatch && !scene) return;
        std::vector<WorkRef>& doomed = dispatch ? dispatch->doomed() : scene->doomed;
        const std::size_t first = doomed.size();
        collectWork(root, doomed);
        for (std::size_t i = first; i < doomed.size(); ++i) doomed[i]->setDoomed(true);
    }

    static void remove(Node& node, bool keepsWork) {
        if (!node.parent_) return;
        const Ptr<Node> alive = node.weak_from_this().lock();
        if (Dispatch* dispatch = Dispatch::current()) dispatch->keepAlive(alive);

        const std::uint8_t moves = node.moves_;
        Hooks hooks;
        if (node.scene()) hooks.exit(node);
        if (node.moves_ == moves && node.parent_) {
            SceneState* const scene = sceneStateOf(node);
            if (scene) forEachInTree(node, stopTime);
            if (!keepsWork) doomWork(node, scene);
            unlink(node);
        }
        hooks.rethrow();
    }

    static void exitForGood(Node& scene) {
        try {
            Hooks hooks;
            hooks.exit(scene);
            hooks.rethrow();
        } catch (const std::exception& error) {
            logMessage(LogLevel::Warning, join("willExitScene threw while its scene was destroyed: ", error.what()));
        } catch (...) {
            logMessage(LogLevel::Warning, "willExitScene threw while its scene was destroyed");
        }
    }
};

void NodeAccess::setMask(Node& node, const Ptr<Node>& mask) {
    Node* const old = NodeAccess::mask(node);
    if (old == mask.get()) return;
    if (mask) Tree::checkAdoptable(*mask, node, "setMaskNode: mask");
    if (old) old->removeFromParent();
    if (!mask) return;
    mask->isMask_ = true;
    Tree::attach(mask, node, 0);
}

void NodeAccess::dismantle(Node& node) noexcept {
    node.isDying_ = true;
    if (node.isScene_ && node.clock_.timeline()) {
        Tree::exitForGood(node);
        node.cleanup();
        forEachInTree(node, stopTime);
    }
    node.clock_.cancelAll();
    if (node.extras_) {
        node.extras_->parentClock.reset();
        node.extras_->beacon.reset();
        if (node.hasBody_) setBody(node, nullptr);
    }
    forEachChild(node, [](Node& child) {
        child.parent_ = nullptr;
        child.isMask_ = false;
    });
    const auto children = std::move(node.children_);
}

}  // namespace detail

using detail::NodeAccess;
using Tree = NodeAccess::Tree;

void Node::adopt(const Ptr<Node>& child, std::optional<std::size_t> index) {
    constexpr std::string_view what = "addChild: child";
    detail::require(child != nullptr, what, "must not be null");
    Tree::checkAdoptable(*child, *this, what);
    detail::require(index.value_or(0) <= childCount(), "insertChild: index", "must not be above childCount()");

    if (index && NodeAccess::mask(*this)) ++*index;
    Tree::attach(child, *this, index);
}

void Node::removeFromParent() { Tree::remove(*this, false); }
void Node::detach() { Tree::remove(*this, true); }

void Node::moveToParent(NodeRef parent) {
    Tree::checkFits(*this, *parent, "moveToParent: this node");
    const Ptr<Node> self = owner();
    const Vec2 place = parent_ ? parent_->convertTo(position(), *parent) : position();
    const bool staysInScene = parent_ && scene() == parent->scene();
    if (place != position()) setPosition(place);
    if (staysInScene) {
        Tree::link(Tree::unlink(*this), *parent, std::nullopt);
        NodeAccess::refreshRates(*this);
    } else {
        const Ptr<Node> target = NodeAccess::pointerTo(*parent);  // An exit hook may remove it.
        detach();
        target->addChild(self);
    }
}

void Node::removeChildren(const std::vector<Ptr<Node>>& nodes) {
    detail::require(std::ranges::find(nodes, nullptr) == nodes.end(), "removeChildren: nodes", "must not hold null");
    for (const Ptr<Node>& node : std::vector(nodes)) {
        if (node->parent_ == this) node->removeFromParent();
    }
}

std::vector<Ptr<Node>> Node::children() const {
    std::vector<Ptr<Node>> snapshot;
    if (!children_) return snapshot;
    snapshot.reserve(children_->size());
    std::ranges::copy_if(children_->slots(), std::back_inserter(snapshot),
                         [](const Ptr<Node>& slot) { return slot && !slot->isMask_; });
    return snapshot;
}

std::size_t Node::childCount() const { return children_ ? children_->size() - (NodeAccess::mask(*this) ? 1 : 0) : 0; }

Scene* Node::scene() const {
    const detail::SceneState* const state = detail::sceneStateOf(*this);
    return state ? &state->scene : nullptr;
}

bool Node::inParentHierarchy(ConstNodeRef ancestor) const {
    const Node* node = this;
    while (node && node != &*ancestor) node = node->parent_;
    return node != nullptr;
}

}  // namespace scene
