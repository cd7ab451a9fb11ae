#include "base/text.hpp"

#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <ios>
#include <limits>
#include <locale>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <typeinfo>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace scene::detail {

// With a stream, since libc++ has no std::from_chars for a double before version 20.
template <>
std::optional<double> parseNumber(std::string_view text) {
    const std::string word = lowercase(text.substr(text.starts_with('-') ? 1 : 0));
    const double sign = text.starts_with('-') ? -1 : 1;
    if (word == "inf" || word == "infinity") return sign * std::numeric_limits<double>::infinity();
    if (word == "nan") return std::numeric_limits<double>::quiet_NaN();
    if (word.find_first_of("0123456789.") != 0 || word.find_first_not_of("0123456789.e+-") != std::string::npos)
        return std::nullopt;

    std::istringstream in(word);
    in.imbue(std::locale::classic());
    double value = 0;
    in >> value;
    // libc++ reads a subnormal number, and calls it a failure.
    if (!in.eof() || (in.fail() && std::fpclassify(value) != FP_SUBNORMAL)) return std::nullopt;
    return sign * value;
}

std::string fixed(double value, int decimals) { return join(std::fixed, std::setprecision(decimals), value); }

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::string className(const std::type_info& type) {
    std::string name = type.name();
#if __has_include(<cxxabi.h>)
    const std::unique_ptr<char, void (*)(void*)> readable(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                          std::free);
    if (readable) name = readable.get();
#endif
    name = name.substr(0, name.find('<'));
    return name.substr(name.find_last_of(": ") + 1);
}

}  // namespace scene::detail
