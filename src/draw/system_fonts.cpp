#include "draw/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <map>
#include <memory>
#include <mutex>
#include <scene/base/error.hpp>
#include <scene/base/log.hpp>
#include <scene/base/ptr.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "draw/typeface.hpp"
#include "files/lookup.hpp"

namespace scene::detail {
namespace {

/// "Menlo-Bold" and "menlo bold" are one name.
std::string fontKey(std::string_view name) {
    std::string folded = lowercase(name);
    std::erase_if(folded, [](char c) { return c == ' ' || c == '-'; });
    return folded;
}

std::vector<std::string> textsOf(const FcPattern* font, const char* property) {
    std::vector<std::string> texts;
    FcChar8* text = nullptr;
    while (FcPatternGetString(font, property, static_cast<int>(texts.size()), &text) == FcResultMatch) {
        texts.emplace_back(reinterpret_cast<const char*>(text));
    }
    return texts;
}

class SystemFonts {
public:
    static SystemFonts& instance() {
        static SystemFonts fonts;
        return fonts;
    }

    /// The font most like `family` among those that pass `isWanted`.
    template <class IsWanted>
    Ptr<Typeface> best(const std::string& family, IsWanted isWanted) {
        const std::scoped_lock lock(mutex_);
        const Ptr<FcFontSet> fonts = ranked(family);
        if (!fonts) return nullptr;
        for (const FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
            if (!isWanted(font)) continue;
            if (Ptr<Typeface> face = open(font)) return face;
        }
        return nullptr;
    }

private:
    Ptr<FcFontSet> ranked(const std::string& family) {
        Ptr<FcFontSet>& fonts = ranked_[family];
        if (fonts || !config_) return fonts;
        const Ptr<FcPattern> wish(FcPatternCreate(), FcPatternDestroy);
        FcPatternAddString(wish.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
        FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
        FcDefaultSubstitute(wish.get());
        FcResult result{};
        if (FcFontSet* sorted = FcFontSort(config_.get(), wish.get(), FcFalse, nullptr, &result)) {
            fonts.reset(sorted, FcFontSetDestroy);
        }
        return fonts;
    }

    Ptr<Typeface> open(const FcPattern* font) {
        const std::vector<std::string> files = textsOf(font, FC_FILE);
        int index = 0;
        FcBool hasOutlines = FcTrue;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        FcPatternGetBool(font, FC_OUTLINE, 0, &hasOutlines);
        if (files.empty() || hasOutlines == FcFalse) return nullptr;
        const auto [entry, isNew] = opened_.try_emplace({files[0], index});
        try {
            if (isNew) entry->second = std::make_shared<Typeface>(fromUtf8(files[0]), index);
        } catch (const LoadError&) {
            return nullptr;  // The next best will do.
        }
        return entry->second;
    }

    std::mutex mutex_;
    std::unique_ptr<FcConfig, void (*)(FcConfig*)> config_{FcInitLoadConfigAndFonts(), FcConfigDestroy};
    std::map<std::string, Ptr<FcFontSet>> ranked_;
    std::map<std::pair<std::string, int>, Ptr<Typeface>> opened_;
};

}  // namespace

Ptr<Typeface> defaultTypeface() {
    static const Ptr<Typeface> face = [] {
        Ptr<Typeface> found = installedTypeface("sans-serif");
        if (!found) logMessage(LogLevel::Warning, "no font is installed, so labels with no font file are blank");
        return found;
    }();
    return face;
}

Ptr<Typeface> installedTypeface(std::string_view name) {
    const std::string wanted = fontKey(name);
    const bool isGeneric = wanted == "sansserif" || wanted == "serif" || wanted == "monospace";
    return SystemFonts::instance().best(std::string(name), [&](const FcPattern* font) {
        for (const char* property : {FC_FAMILY, FC_FULLNAME, FC_POSTSCRIPT_NAME}) {
            for (const std::string& text : textsOf(font, property)) {
                if (fontKey(text) == wanted) return true;
            }
        }
        return isGeneric;
    });
}

Ptr<Typeface> typefaceWith(char32_t character) {
    return SystemFonts::instance().best("sans-serif", [&](const FcPattern* font) {
        FcCharSet* characters = nullptr;
        return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
               FcCharSetHasChar(characters, character) != FcFalse;
    });
}

}  // namespace scene::detail
