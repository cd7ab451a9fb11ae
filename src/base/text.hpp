#pragma once

#include <charconv>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <typeinfo>

// Numbers to and from text, the same in every locale.
namespace scene::detail {

template <class... Parts>
std::string join(const Parts&... parts) {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    (out << ... << parts);
    return out.str();
}

/// The number that `text` spells from its first character to its last.
template <class T>
std::optional<T> parseNumber(std::string_view text) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}
/// A decimal number, "inf", "infinity" or "nan", with no plus sign in front.
template <>
std::optional<double> parseNumber(std::string_view text);

std::string fixed(double value, int decimals);

/// Lowers ASCII letters and leaves every other byte alone.
std::string lowercase(std::string_view text);

/// A class's name without its namespaces.
std::string className(const std::type_info& type);

}  // namespace scene::detail
