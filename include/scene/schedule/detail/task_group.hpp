#pragma once

#include <cstddef>
#include <cstdint>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/schedule/task.hpp>
#include <utility>
#include <vector>

namespace scene::detail {

struct GroupMember {
    Task task;
    /// It only waits, and runs none of the game's code. So it can begin at once, and miss nothing.
    bool isWait;
};

/// What `anyOf` and `allOf` give. Each member becomes a task of its own, on the time of the one that awaits them.
class [[nodiscard]] GroupAwaiter {
public:
    enum class Needs : std::uint8_t { Any, All };

    /// Throws std::invalid_argument for an empty task.
    GroupAwaiter(Needs needs, std::vector<GroupMember> members);
    GroupAwaiter(GroupAwaiter&&) noexcept = default;
    GroupAwaiter& operator=(GroupAwaiter&&) = delete;
    ~GroupAwaiter() { group_.cancel(); }

    static bool await_ready() { return false; }
    void await_suspend(TaskHandle task);
    /// The index of the member that ended first.
    std::size_t await_resume() const;  // NOLINT(modernize-use-nodiscard): a task may ignore who won.

private:
    Needs needs_;
    std::vector<GroupMember> members_;
    WorkRef group_;
};

}  // namespace scene::detail
