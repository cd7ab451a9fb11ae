#include "draw/typeface.hpp"

#include <ft2build.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <memory>
#include <mutex>
#include <new>
#include <scene/base/error.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/image.hpp>

#include "draw/page.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"
#include "files/read_file.hpp"
#include FT_FREETYPE_H

#include <utility>

namespace scene::detail {
namespace {

constexpr int glyphPageSide = 1024;
/// Larger text is drawn enlarged.
constexpr double mostPixelsPerEm = 320;
/// After so many pages the cache starts afresh. Labels keep the pages that they use.
constexpr int mostGlyphPages = 8;

}  // namespace

Ptr<FT_LibraryRec_> makeFreeType() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    return {library, FT_Done_FreeType};
}

Typeface::Typeface(const std::filesystem::path& path, int index)
    : bytes_(readFile(path, 256 * mebibyte)), library_(makeFreeType()) {
    const auto* const start = reinterpret_cast<const FT_Byte*>(bytes_.data());
    if (FT_New_Memory_Face(library_.get(), start, static_cast<FT_Long>(bytes_.size()), index, &face_) != 0) {
        throw LoadError(path, "is not a font, or is damaged");
    }
    if (!FT_IS_SCALABLE(face_) || face_->units_per_EM == 0) throw LoadError(path, "is a font with no outlines");
    family_ = face_->family_name ? face_->family_name : "";
    lineHeight_ = static_cast<double>(face_->height) / face_->units_per_EM;
}

unsigned Typeface::glyphFor(char32_t character) {
    const std::scoped_lock lock(mutex_);
    return FT_Get_Char_Index(face_, character);
}

GlyphMetrics Typeface::metrics(unsigned glyph) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = metrics_.try_emplace(glyph);
    if (isNew && FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) == 0) {
        const FT_Glyph_Metrics& units = face_->glyph->metrics;
        const auto ems = [this](FT_Pos length) { return static_cast<double>(length) / face_->units_per_EM; };
        entry->second = {
            ems(units.horiAdvance),
            {ems(units.horiBearingX), ems(units.horiBearingY - units.height), ems(units.width), ems(units.height)}};
    }
    return entry->second;
}

double Typeface::kerning(unsigned left, unsigned right) {
    const std::scoped_lock lock(mutex_);
    FT_Vector units{};
    FT_Get_Kerning(face_, left, right, FT_KERNING_UNSCALED, &units);
    return static_cast<double>(units.x) / face_->units_per_EM;
}

GlyphPicture Typeface::picture(unsigned glyph, double pixelsPerEm) {
    const std::pair key(glyph, static_cast<int>(std::lround(std::clamp(pixelsPerEm, 4.0, mostPixelsPerEm))));
    const std::scoped_lock lock(mutex_);
    if (const auto known = pictures_.find(key); known != pictures_.end()) return known->second;
    GlyphPicture made = render(key.first, key.second);
    return pictures_[key] = std::move(made);
}

GlyphPicture Typeface::render(unsigned glyph, int pixelsPerEm) {
    if (FT_Set_Pixel_Sizes(face_, 0, pixelsPerEm) != 0) return {};
    if (FT_Load_Glyph(face_, glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return {};
    const FT_Bitmap& bitmap = face_->glyph->bitmap;
    // A clear pixel all round keeps the edges smooth.
    const int width = static_cast<int>(bitmap.width) + 2;
    const int height = static_cast<int>(bitmap.rows) + 2;
    if (bitmap.width == 0 || bitmap.pixel_mode != FT_PIXEL_MODE_GRAY || std::max(width, height) > glyphPageSide)
        return {};

    const auto [left, top] = allot(width, height);
    const std::scoped_lock lock(page_->mutex());
    for (int y = 0; y < height - 2; ++y) {
        for (int x = 0; x < width - 2; ++x) {
            const Rgba ink{255, 255, 255, bitmap.buffer[y * bitmap.pitch + x]};
            std::ranges::copy(ink, pixelAt(page_->image, left + 1 + x, top + 1 + y).begin());
        }
    }
    page_->didChange({left, glyphPageSide - top - height, width, height});
    const Vec2 corner{face_->glyph->bitmap_left - 1, face_->glyph->bitmap_top + 1 - height};
    return {{.page = page_,
             .toPage = Transform::place({left, glyphPageSide - top - height}, 0, {width, height}),
             .size = {width, height}},
            {corner / pixelsPerEm, Size{width, height} / pixelsPerEm}};
}

std::pair<int, int> Typeface::allot(int width, int height) {
    if (penX_ + width > glyphPageSide) {
        penX_ = 0;
        penY_ += std::exchange(rowHeight_, 0);
    }
    if (!page_ || penY_ + height > glyphPageSide) {
        if (++pagesMade_ % mostGlyphPages == 0) pictures_.clear();
        page_ = std::make_shared<Page>(Image(glyphPageSide, glyphPageSide));
        penX_ = penY_ = rowHeight_ = 0;
    }
    rowHeight_ = std::max(rowHeight_, height);
    return {std::exchange(penX_, penX_ + width), penY_};
}

}  // namespace scene::detail
