#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace scene::detail {

/// A whole number is unsigned only if it is too large to be signed.
using SavedScalar = std::variant<bool, std::int64_t, std::uint64_t, double, std::string>;
using SavedValue = std::variant<SavedScalar, std::vector<SavedScalar>>;
using SavedValues = std::map<std::string, SavedValue, std::less<>>;

template <class T>
concept Savable = std::is_arithmetic_v<T> || std::same_as<T, std::string>;

template <Savable T>
SavedScalar savedScalarOf(const T& value) {
    if constexpr (std::floating_point<T>) {
        return static_cast<double>(value);
    } else if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        return value;
    } else if (value > 0 && static_cast<std::int64_t>(value) < 0) {
        return static_cast<std::uint64_t>(value);
    } else {
        return static_cast<std::int64_t>(value);
    }
}

/// None if it is of another type, or does not fit. A whole number will do for a real one.
template <Savable T, Savable Held>
std::optional<T> heldAs(const Held& held) {
    constexpr bool areNumbers =
        std::is_arithmetic_v<T> && std::is_arithmetic_v<Held> && !std::same_as<T, bool> && !std::same_as<Held, bool>;
    if constexpr (std::same_as<T, Held>) {
        return held;
    } else if constexpr (areNumbers && std::floating_point<T>) {
        const auto real = static_cast<double>(held);
        if (real >= std::numeric_limits<T>::lowest() && real <= std::numeric_limits<T>::max())
            return static_cast<T>(held);
    } else if constexpr (areNumbers && std::integral<Held>) {
        if (savedScalarOf(static_cast<T>(held)) == savedScalarOf(held)) return static_cast<T>(held);
    }
    return std::nullopt;
}

template <Savable T>
std::optional<T> savedScalarAs(const SavedScalar& scalar) {
    return std::visit([](const auto& held) { return heldAs<T>(held); }, scalar);
}

}  // namespace scene::detail
