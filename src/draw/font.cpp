#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <scene/base/ptr.hpp>
#include <scene/draw/font.hpp>
#include <string_view>

#include "draw/system_fonts.hpp"
#include "files/asset_cache.hpp"
#include "files/lookup.hpp"

namespace scene {

Font::Font(std::string_view name) : name_(name) {
    using Found = std::optional<Ptr<detail::Typeface>>;
    if (name.empty()) return;
    static detail::AssetCache<Ptr<detail::Typeface>> fonts("the font", "the default font is used");
    const Found found = fonts.get(name, [&]() -> Found {
        const auto file = detail::findFileWith(name, std::array<std::string_view, 4>{".ttf", ".otf", ".ttc", ""});
        const auto face = file ? std::make_shared<detail::Typeface>(*file, 0) : detail::installedTypeface(name);
        return face ? Found(face) : std::nullopt;
    });
    typeface_ = found.value_or(nullptr);
}

Font Font::load(const std::filesystem::path& path) {
    Font font;
    font.typeface_ = std::make_shared<detail::Typeface>(detail::locate(path), 0);
    font.name_ = font.typeface_->family();
    return font;
}

}  // namespace scene
