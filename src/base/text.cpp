#include "base/text.hpp"

#include <cstdlib>
#include <iomanip>
#include <memory>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace scene::detail {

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
