#pragma once

#include <memory>
#include <scene/base/detail/function.hpp>
#include <scene/fwd.hpp>
#include <scene/schedule/detail/work_ref.hpp>

namespace scene::detail {

/// The connections of a signal and the tasks that await it, whatever its values are.
class Listeners {
public:
    /// Takes a pointer to a tuple of references to the values.
    using Receiver = Function<void(const void*)>;

    /// A task that awaits the next values. It is on the list for as long as someone else holds it.
    struct Waiter {
        WorkRef task;
        Receiver keep;
    };

    static std::shared_ptr<Listeners> make();
    virtual ~Listeners() = default;

    /// `mayOwn` is `Function::mayOwn` of the game's callback.
    virtual WorkRef connect(Node& owner, Receiver receiver, bool mayOwn) = 0;
    virtual void add(std::weak_ptr<Waiter> waiter) = 0;
    virtual void emit(const void* values) = 0;
};

}  // namespace scene::detail
