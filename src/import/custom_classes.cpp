#include "import/custom_classes.hpp"

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <scene/import/register_class.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "base/check.hpp"

namespace scene::detail {
namespace {

struct CustomClasses {
    std::mutex mutex;
    std::map<std::string, CustomClass, std::less<>> byName;
};

CustomClasses& customClasses() {
    static CustomClasses all;
    return all;
}

}  // namespace

void addCustomClass(std::string_view name, CustomClass custom) {
    require(!name.empty(), "registerClass: name", "must not be empty");
    const std::scoped_lock lock(customClasses().mutex);
    customClasses().byName.insert_or_assign(std::string(name), std::move(custom));
}

std::optional<CustomClass> customClass(std::string_view name) {
    const std::scoped_lock lock(customClasses().mutex);
    for (const std::string_view spelling : {name, name.substr(name.rfind('.') + 1)}) {
        if (const auto found = customClasses().byName.find(spelling); found != customClasses().byName.end())
            return found->second;
    }
    return std::nullopt;
}

}  // namespace scene::detail
