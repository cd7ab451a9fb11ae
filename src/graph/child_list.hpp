#pragma once

#include <cstddef>
#include <optional>
#include <scene/base/ptr.hpp>
#include <scene/fwd.hpp>
#include <vector>

namespace scene::detail {

/// A node's children, in order. Removal leaves a gap, and gaps are closed in bulk, so it takes constant time.
class ChildList {
public:
    /// At the end if there is no index.
    void insert(Ptr<Node> child, std::optional<std::size_t> index);
    Ptr<Node> take(Node& child);

    [[nodiscard]] std::size_t size() const { return count_; }
    /// With null for each gap.
    [[nodiscard]] const std::vector<Ptr<Node>>& slots() const { return slots_; }

private:
    void closeGaps();

    std::vector<Ptr<Node>> slots_;
    std::size_t count_ = 0;
};

}  // namespace scene::detail
