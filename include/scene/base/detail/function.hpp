#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace scene::detail {

/// A value that does nothing until it is run or started. A callback that returns one is a mistake.
template <class T>
concept Inert = requires { typename T::InertUntilStarted; };

template <class F, class Result, class... Arguments>
concept CallableAs = std::is_invocable_r_v<Result, F&, Arguments...> &&
                     !(std::is_void_v<Result> && Inert<std::invoke_result_t<F&, Arguments...>>);

/// Where the arguments tell which object a member function is to be called on, this has `call(member, arguments...)`.
template <class... Arguments>
struct MemberCaller {};

template <class Signature>
class Function;

/// Like std::function, but move-only, and the callable may leave out all of the arguments.
template <class Result, class... Arguments>
class Function<Result(Arguments...)> {
public:
    Function() = default;
    Function(std::nullptr_t) {}

    template <class F, class Held = std::decay_t<F>>
        requires(!std::same_as<Held, Function> && !std::is_member_pointer_v<Held> &&
                 (CallableAs<Held, Result, Arguments...> || CallableAs<Held, Result>))
    Function(F&& callable) {
        if constexpr (mayBeNull<Held> && !std::is_function_v<std::remove_reference_t<F>>) {
            if (!callable) return;
        }
        if constexpr (fitsInline<Held>) {
            hold<Held, Held>(std::forward<F>(callable));
        } else {
            hold<Boxed<Held>, Held>(Boxed<Held>{std::make_unique<Held>(std::forward<F>(callable))});
        }
    }

    template <class Method, class T>
        requires std::is_void_v<Result> && requires(Method T::* method, Arguments... arguments) {
            MemberCaller<Arguments...>::call(method, arguments...);
        }
    Function(Method T::* method) {
        if (method)
            *this = [method](Arguments... arguments) { MemberCaller<Arguments...>::call(method, arguments...); };
    }

    Function(Function&& other) noexcept { take(other); }
    Function& operator=(Function&& other) noexcept {
        // The old callable dies last, because its destructor may look at this object.
        Function incoming(std::move(other));
        const Function old(std::move(*this));
        take(incoming);
        return *this;
    }
    ~Function() {
        if (operations_) operations_->destroy(storage_.data());
    }

    explicit operator bool() const { return operations_ != nullptr; }
    /// False if the callable has no destructor, as when it captures only pointers, references and numbers.
    [[nodiscard]] bool mayOwn() const { return operations_ && operations_->mayOwn; }
    Result operator()(Arguments... arguments) const {
        return operations_->call(storage_.data(), std::forward<Arguments>(arguments)...);
    }

private:
    using Storage = std::array<std::byte, 3 * sizeof(void*)>;

    struct Operations {
        Result (*call)(void*, Arguments...);
        void (*relocate)(void* from, void* to);
        void (*destroy)(void*);
        bool mayOwn;
    };

    template <class T>
    struct Boxed {
        std::unique_ptr<T> callable;
        Result operator()(Arguments... arguments) { return invoke(*callable, std::forward<Arguments>(arguments)...); }
    };

    template <class T>
    static constexpr bool mayBeNull = std::is_pointer_v<T> || requires(const T& value) { value.operator bool(); };
    template <class T>
    static constexpr bool fitsInline =
        sizeof(T) <= sizeof(Storage) && alignof(T) <= alignof(void*) && std::is_nothrow_move_constructible_v<T>;

    template <class T>
    static Result invoke(T& callable, [[maybe_unused]] Arguments... arguments) {
        if constexpr (CallableAs<T, Result, Arguments...>) {
            return static_cast<Result>(callable(std::forward<Arguments>(arguments)...));
        } else {
            return static_cast<Result>(callable());
        }
    }

    template <class T, class Callable, class F>
    void hold(F&& callable) {
        static constexpr Operations operations{[](void* held, Arguments... arguments) -> Result {
                                                   return invoke(*std::launder(static_cast<T*>(held)),
                                                                 std::forward<Arguments>(arguments)...);
                                               },
                                               [](void* from, void* to) {
                                                   T* const source = std::launder(static_cast<T*>(from));
                                                   ::new (to) T(std::move(*source));
                                                   std::destroy_at(source);
                                               },
                                               [](void* held) { std::destroy_at(std::launder(static_cast<T*>(held))); },
                                               !std::is_trivially_destructible_v<Callable>};
        ::new (storage_.data()) T(std::forward<F>(callable));
        operations_ = &operations;
    }

    void take(Function& other) noexcept {
        operations_ = std::exchange(other.operations_, nullptr);
        if (operations_) operations_->relocate(other.storage_.data(), storage_.data());
    }

    const Operations* operations_ = nullptr;
    alignas(void*) mutable Storage storage_{};
};

}  // namespace scene::detail
