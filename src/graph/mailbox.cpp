#include "graph/mailbox.hpp"

#include <cstddef>
#include <deque>
#include <mutex>
#include <scene/base/callback.hpp>
#include <utility>

#include "schedule/dispatch.hpp"

namespace scene::detail {

void Mailbox::post(Callback callback) {
    const std::scoped_lock lock(mutex_);
    callbacks_.push_back(std::move(callback));
}

void Mailbox::deliver() {
    std::unique_lock lock(mutex_);
    for (std::size_t left = callbacks_.size(); left > 0 && !callbacks_.empty(); --left) {
        {
            const Dispatch dispatch;
            const Callback callback = std::move(callbacks_.front());
            callbacks_.pop_front();
            lock.unlock();
            callback();
        }
        lock.lock();
    }
}

void Mailbox::clear() {
    for (bool hadAny = true; hadAny;) {
        std::deque<Callback> dropped;  // They die after the lock is let go.
        const std::scoped_lock lock(mutex_);
        dropped.swap(callbacks_);
        hadAny = !dropped.empty();
    }
}

}  // namespace scene::detail
