#pragma once

#include <cstddef>
#include <memory>
#include <scene/base/ptr.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/graph/node.hpp>
#include <span>
#include <vector>

namespace scene::detail {

/// Some neighbouring children: either the nodes themselves, or smaller blocks. None but the root is empty.
struct ChildBlock {
    std::size_t count = 0;
    ChildBlock* parent = nullptr;
    std::vector<Ptr<Node>> nodes;
    std::vector<std::unique_ptr<ChildBlock>> blocks;
};

/// A node's children, in order. It is a shallow tree of blocks that know their counts, so that inserting anywhere and
/// removing take about the same time among a million siblings as among ten.
class ChildList {
public:
    ChildList() = default;
    ChildList(const ChildList&) = delete;
    ChildList& operator=(const ChildList&) = delete;
    ~ChildList() = default;

    void insert(Ptr<Node> child, std::size_t index);
    Ptr<Node> take(Node& child);

    [[nodiscard]] std::size_t size() const { return root_.count; }
    [[nodiscard]] Node& front() const;

    /// Calls `visit` with one span of `Ptr<Node>` after another. It must not add or remove any.
    template <class Visit>
    void forEachSpan(Visit&& visit) const {
        visitSpans(root_, visit);
    }

private:
    template <class Visit>
    static void visitSpans(const ChildBlock& block, Visit& visit) {
        if (block.blocks.empty()) return visit(std::span(block.nodes));
        for (const std::unique_ptr<ChildBlock>& part : block.blocks) visitSpans(*part, visit);
    }

    static std::unique_ptr<ChildBlock> splitOff(ChildBlock& block, std::size_t kept);

    ChildBlock root_;
};

/// With the mask. `visit` must not add or remove children.
template <class Visit>
void forEachChild(const Node& node, Visit visit) {
    const ChildList* const children = NodeLinks::of(node).children();
    if (!children) return;
    children->forEachSpan([&](std::span<const Ptr<Node>> some) {
        for (const Ptr<Node>& child : some) visit(*child);
    });
}

/// Those that `children()` lists.
template <class Visit>
void forEachListedChild(const Node& node, Visit visit) {
    const Node* const mask = NodeLinks::of(node).mask();
    forEachChild(node, [&](Node& child) {
        if (&child != mask) visit(child);
    });
}

/// The node and then its descendants, in tree order.
template <class N, class Visit>
void forEachInTree(N& node, const Visit& visit) {
    visit(node);
    forEachChild(node, [&](N& child) { forEachInTree(child, visit); });
}

/// A `Ptr` to any node. For one that no `Ptr` owns, it owns nothing.
inline Ptr<Node> pointerTo(const Node& node) {
    Node& target = const_cast<Node&>(node);
    return {target.weak_from_this().lock(), &target};
}

}  // namespace scene::detail
