#include "graph/child_list.hpp"

#include <cstddef>
#include <optional>
#include <scene/base/ptr.hpp>
#include <scene/graph/node.hpp>
#include <utility>
#include <vector>

#include "graph/node_access.hpp"

namespace scene::detail {

void ChildList::insert(Ptr<Node> child, std::optional<std::size_t> index) {
    if (index && *index < count_) {
        closeGaps();
        slots_.insert(slots_.begin() + static_cast<std::ptrdiff_t>(*index), std::move(child));
        closeGaps();
    } else {
        NodeAccess::indexInParent(*child) = slots_.size();
        slots_.push_back(std::move(child));
    }
    ++count_;
}

Ptr<Node> ChildList::take(Node& child) {
    Ptr<Node> taken = std::move(slots_[NodeAccess::indexInParent(child)]);
    if (--count_ * 2 < slots_.size()) closeGaps();
    return taken;
}

void ChildList::closeGaps() {
    std::erase(slots_, nullptr);
    for (std::size_t i = 0; i < slots_.size(); ++i) NodeAccess::indexInParent(*slots_[i]) = i;
}

}  // namespace scene::detail
