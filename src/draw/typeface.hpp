#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <string>
#include <utility>

#include "draw/page.hpp"
#include "draw/texture_data.hpp"

struct FT_FaceRec_;  // NOLINT(readability-identifier-naming): FreeType's name.
struct FT_LibraryRec_;

namespace scene::detail {

/// In ems, unhinted, so that text has one size whatever it is drawn on.
struct GlyphMetrics {
    double advance = 0;
    Rect ink;
};

/// A glyph's pixels, and where they go, in ems. There is no page if it has no ink.
struct GlyphPicture {
    TextureData texture;
    Rect box;
};

/// One font file, through FreeType. Any thread may use it.
class Typeface {
public:
    /// Throws LoadError.
    Typeface(const std::filesystem::path& path, int index);

    [[nodiscard]] const std::string& family() const { return family_; }
    /// In ems.
    [[nodiscard]] double lineHeight() const { return lineHeight_; }
    /// 0, the box for missing characters, if it has none.
    [[nodiscard]] unsigned glyphFor(char32_t character);
    [[nodiscard]] GlyphMetrics metrics(unsigned glyph);
    [[nodiscard]] double kerning(unsigned left, unsigned right);
    [[nodiscard]] GlyphPicture picture(unsigned glyph, double pixelsPerEm);

private:
    GlyphPicture render(unsigned glyph, int pixelsPerEm);
    /// Finds room on the newest page, or starts another. Returns the top left corner.
    std::pair<int, int> allot(int width, int height);

    std::mutex mutex_;
    std::string bytes_;
    Ptr<FT_LibraryRec_> library_;
    FT_FaceRec_* face_ = nullptr;  // The library owns it.
    std::string family_;
    double lineHeight_ = 0;
    std::map<unsigned, GlyphMetrics> metrics_;
    std::map<std::pair<unsigned, int>, GlyphPicture> pictures_;
    Ptr<Page> page_;
    int pagesMade_ = 0;
    int penX_ = 0;
    int penY_ = 0;
    int rowHeight_ = 0;
};

/// FreeType's state, which one thread may use at a time.
Ptr<FT_LibraryRec_> makeFreeType();

}  // namespace scene::detail
