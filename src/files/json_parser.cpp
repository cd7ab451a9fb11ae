#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"
#include "files/json.hpp"
#include "files/plist.hpp"
#include "files/read_file.hpp"

namespace scene::detail {
namespace {

Plist converted(const nlohmann::json& json) {
    if (json.is_number()) return {json.get<double>()};
    if (json.is_boolean()) return {json.get<bool>() ? 1.0 : 0.0};
    if (json.is_string()) return {json.get<std::string>()};
    if (json.is_array()) {
        Plist::Array items;
        for (const nlohmann::json& item : json) items.push_back(converted(item));
        return {std::move(items)};
    }
    if (!json.is_object()) return {};
    Plist::Dictionary entries;
    for (const auto& entry : json.items()) entries.emplace(entry.key(), converted(entry.value()));
    return {std::move(entries)};
}

}  // namespace

Plist parseJson(std::string_view text) {
    const auto checkDepth = [](int depth, nlohmann::json::parse_event_t /*event*/, const nlohmann::json& /*value*/) {
        if (depth > mostPlistDepth) throw BadData(join("is nested deeper than the limit of ", mostPlistDepth));
        return true;
    };
    try {
        return converted(nlohmann::json::parse(text, checkDepth));
    } catch (const nlohmann::json::exception& error) {
        throw BadData(join("is not valid JSON: ", error.what()));
    }
}

}  // namespace scene::detail
