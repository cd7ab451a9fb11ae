#pragma once

#include <deque>
#include <mutex>
#include <scene/base/callback.hpp>

namespace scene::detail {

/// Callbacks from any thread, for the start of the next frame.
class Mailbox {
public:
    void post(Callback callback);
    /// Runs those that were posted before this call. After an exception, the rest stay.
    void deliver();
    /// Destroys those that wait, and any that their destructors post.
    void clear();

private:
    std::mutex mutex_;
    std::deque<Callback> callbacks_;
};

}  // namespace scene::detail
