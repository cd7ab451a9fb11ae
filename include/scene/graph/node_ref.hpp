#pragma once

#include <concepts>
#include <scene/base/ptr.hpp>
#include <scene/fwd.hpp>
#include <stdexcept>

namespace scene {
namespace detail {

template <class N>
class BasicNodeRef {
public:
    BasicNodeRef(N& node) : node_(&node) {}
    BasicNodeRef(N* node) : node_(node) {
        if (!node) throw std::invalid_argument("the node argument must not be null");
    }
    template <class T>
        requires std::convertible_to<T*, N*>
    BasicNodeRef(const Ptr<T>& node) : BasicNodeRef(node.get()) {}

    N& operator*() const { return *node_; }
    N* operator->() const { return node_; }

private:
    N* node_;
};

}  // namespace detail

/// Parameter types that accept a node as `*this`, `this` or a `Ptr`. A null one throws std::invalid_argument.
using NodeRef = detail::BasicNodeRef<Node>;
using ConstNodeRef = detail::BasicNodeRef<const Node>;

}  // namespace scene
