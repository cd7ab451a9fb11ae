#pragma once

#include <type_traits>
#include <utility>

namespace scene::detail {

/// Calls a function when the scope ends, by return or by exception.
template <class F>
class OnExit {
public:
    explicit OnExit(F function) : function_(std::move(function)) {}
    OnExit(const OnExit&) = delete;
    OnExit& operator=(const OnExit&) = delete;
    ~OnExit() { function_(); }  // NOLINT(bugprone-exception-escape): callers give it what does not throw.

private:
    F function_;
};

/// Gives a variable a value until the scope ends.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& variable, std::type_identity_t<T> value)
        : variable_(variable), previous_(std::exchange(variable, std::move(value))) {}
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { variable_ = std::move(previous_); }

private:
    T& variable_;
    T previous_;
};

}  // namespace scene::detail
