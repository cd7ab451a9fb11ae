#include "graph/roster.hpp"

#include <algorithm>
#include <cstddef>
#include <scene/graph/node.hpp>
#include <vector>

#include "base/assert.hpp"

namespace scene::detail {

void Roster::add(Node& node, Seat& seat, int priority) {
    remove(seat);
    isUntidy_ = isUntidy_ || (!entries_.empty() && entries_.back().priority > priority);
    entries_.push_back({&node, &seat, priority});
    seat = entries_.size() - 1;
}

void Roster::remove(Seat& seat) {
    if (!seat) return;
    SCENE_ASSERT(entries_[*seat].node && entries_[*seat].seat == &seat);
    entries_[*seat].node = nullptr;
    seat.reset();
    isUntidy_ = true;
}

void Roster::tidy() {
    std::erase_if(entries_, [](const Entry& entry) { return !entry.node; });
    if (!std::ranges::is_sorted(entries_, {}, &Entry::priority))
        std::ranges::stable_sort(entries_, {}, &Entry::priority);
    for (std::size_t i = 0; i < entries_.size(); ++i) *entries_[i].seat = i;
    isUntidy_ = false;
}

}  // namespace scene::detail
