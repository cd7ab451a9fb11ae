#pragma once

#include <utility>

namespace scene::detail {

/// Calls a function when the scope ends, by return or by exception.
template <class F>
class OnExit {
public:
    explicit OnExit(F function) : function_(std::move(function)) {}
    OnExit(const OnExit&) = delete;
    OnExit& operator=(const OnExit&) = delete;
    ~OnExit() { function_(); }

private:
    F function_;
};

}  // namespace scene::detail
