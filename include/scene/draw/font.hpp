#pragma once

#include <filesystem>
#include <scene/base/ptr.hpp>
#include <string>
#include <string_view>

namespace scene {

namespace detail {
class Typeface;
}

/// A typeface, cheap to copy. Characters that it lacks are taken from the system's other fonts.
class Font {
public:
    /// The system's default sans-serif.
    Font() = default;
    /// A font file on the search path, with or without its ending; or an installed font by its family, full or
    /// PostScript name, such as "DejaVu Sans", "Menlo-Bold" or "monospace". A missing one warns once and gives the
    /// default.
    explicit Font(std::string_view name);
    /// TrueType or OpenType. Throws LoadError.
    [[nodiscard]] static Font load(const std::filesystem::path& path);

    /// What it was asked for by, or a loaded font's family. Empty for the default.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// For the library's use. Null for the default.
    [[nodiscard]] const Ptr<detail::Typeface>& typeface() const { return typeface_; }

private:
    std::string name_;
    Ptr<detail::Typeface> typeface_;
};

}  // namespace scene
