#include "graph/child_list.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <scene/base/ptr.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/graph/node.hpp>
#include <utility>
#include <vector>

#include "base/assert.hpp"

namespace scene::detail {
namespace {

constexpr std::size_t mostInBlock = 32;

std::size_t widthOf(const ChildBlock& block) { return block.nodes.size() + block.blocks.size(); }

auto placeInParent(const ChildBlock& block) {
    const auto place = std::ranges::find(block.parent->blocks, &block, &std::unique_ptr<ChildBlock>::get);
    SCENE_ASSERT(place != block.parent->blocks.end());
    return place;
}

template <class Item>
void moveTail(std::vector<Item>& from, std::size_t kept, std::vector<Item>& to) {
    if (from.empty()) return;
    to.reserve(mostInBlock + 1);
    std::move(from.begin() + static_cast<std::ptrdiff_t>(kept), from.end(), std::back_inserter(to));
    from.resize(kept);
}

}  // namespace

std::unique_ptr<ChildBlock> ChildList::splitOff(ChildBlock& block, std::size_t kept) {
    auto rest = std::make_unique<ChildBlock>();
    rest->parent = block.parent;
    moveTail(block.nodes, kept, rest->nodes);
    moveTail(block.blocks, kept, rest->blocks);
    rest->count = rest->nodes.size();
    for (const Ptr<Node>& node : rest->nodes) NodeLinks::of(*node).block_ = rest.get();
    for (const std::unique_ptr<ChildBlock>& part : rest->blocks) {
        part->parent = rest.get();
        rest->count += part->count;
    }
    block.count -= rest->count;
    return rest;
}

void ChildList::insert(Ptr<Node> child, std::size_t index) {
    SCENE_ASSERT(index <= size() && !NodeLinks::of(*child).block_);
    const bool isLast = index == size();
    ChildBlock* block = &root_;
    while (!block->blocks.empty()) {
        ++block->count;
        auto part = isLast ? block->blocks.end() - 1 : block->blocks.begin();
        for (; !isLast && index > (*part)->count; ++part) index -= (*part)->count;
        block = part->get();
    }
    ++block->count;
    NodeLinks::of(*child).block_ = block;
    block->nodes.insert(isLast ? block->nodes.end() : block->nodes.begin() + static_cast<std::ptrdiff_t>(index),
                        std::move(child));

    for (; widthOf(*block) > mostInBlock; block = block->parent) {
        if (block == &root_) {
            std::unique_ptr<ChildBlock> all = splitOff(root_, 0);
            all->parent = &root_;
            root_.count = all->count;
            block = root_.blocks.emplace_back(std::move(all)).get();
        }
        // A list that grows at its end leaves full blocks behind.
        block->parent->blocks.insert(placeInParent(*block) + 1,
                                     splitOff(*block, isLast ? mostInBlock : mostInBlock / 2));
    }
}

Ptr<Node> ChildList::take(Node& child) {
    ChildBlock* block = std::exchange(NodeLinks::of(child).block_, nullptr);
    const auto place = std::ranges::find(block->nodes, &child, [](const Ptr<Node>& node) { return node.get(); });
    SCENE_ASSERT(place != block->nodes.end() && block->count == block->nodes.size());
    Ptr<Node> taken = std::move(*place);
    block->nodes.erase(place);
    while (ChildBlock* const parent = block->parent) {
        if (--block->count == 0) parent->blocks.erase(placeInParent(*block));
        block = parent;
    }
    SCENE_ASSERT(block == &root_);
    --root_.count;
    return taken;
}

Node& ChildList::front() const {
    const ChildBlock* block = &root_;
    while (!block->blocks.empty()) block = block->blocks.front().get();
    return *block->nodes.front();
}

}  // namespace scene::detail
