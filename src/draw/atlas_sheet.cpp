// Packed sheets: SpriteKit's `.atlasc`, and Cocos2d's formats 0 to 3.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/log.hpp>
#include <scene/base/ptr.hpp>
#include <scene/base/transform.hpp>
#include <scene/draw/image.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "draw/atlas_data.hpp"
#include "draw/atlas_lookup.hpp"
#include "draw/page.hpp"
#include "draw/picture_name.hpp"
#include "draw/pixels.hpp"
#include "draw/texture_data.hpp"
#include "files/field.hpp"
#include "files/lookup.hpp"
#include "files/plist.hpp"
#include "files/read_file.hpp"

namespace scene::detail {
namespace {

constexpr std::size_t mostSheetPages = 256;

/// In pixels.
struct SheetFrame {
    /// From the page's top left, and as it lies there.
    Rect stored;
    /// By a quarter turn clockwise.
    bool isRotated = false;
    Size untrimmed;
    /// From the lower left of the untrimmed picture to that of the trimmed one.
    Vec2 corner;

    [[nodiscard]] Size upright() const { return isRotated ? Size{stored.size.height, stored.size.width} : stored.size; }
};

/// One picture of a sheet. Without its file, the frames keep their sizes and show the placeholder.
class SheetPage {
public:
    SheetPage(const FilePath& sheet, std::string_view name, AtlasData& atlas)
        : atlas_(atlas), scale_(PictureName(name).scale) {
        std::string portable(name);
        std::ranges::replace(portable, '\\', '/');
        const FilePath given = fromUtf8(portable);
        for (const FilePath& candidate : {given, given.filename(), FilePath(given.filename()) += ".png"}) {
            const std::optional<FilePath> file = existing(sheet.parent_path() / candidate);
            if (file && !page_) page_ = std::make_shared<Page>(Image::load(std::filesystem::absolute(*file)));
        }
        if (page_) return;
        logMessage(LogLevel::Warning,
                   join(toUtf8(sheet), ": its picture \"", name, "\" was not found; placeholders are drawn"));
    }

    void add(const std::string& name, const SheetFrame& frame, const Field& aliases) {
        const TextureData data = textureOf(name, frame);
        atlas_.add(name, data);
        for (const Field& alias : aliases.items()) atlas_.add(std::string(alias.text()), data);
    }

private:
    [[nodiscard]] TextureData textureOf(const std::string& name, const SheetFrame& frame) const {
        const auto [x, y] = frame.stored.origin;
        const auto [width, height] = frame.stored.size;
        const Size whole = frame.untrimmed;
        const Size room =
            page_ ? Size{page_->image.width(), page_->image.height()} : Size{Image::maxSide, Image::maxSide};
        if (std::min({x, y, width, height}) < 0 || x + width > room.width || y + height > room.height) {
            throw BadData(join("the frame \"", name, "\" at ", frame.stored, " lies outside its texture of ", room));
        }
        const double farthest =
            std::max({whole.width, whole.height, std::abs(frame.corner.x), std::abs(frame.corner.y)});
        if (std::min(whole.width, whole.height) < 0 || farthest > Image::maxSide ||
            whole.width * whole.height > Image::maxPixels) {
            throw BadData(join("the frame \"", name, "\" has an impossible size or offset"));
        }
        TextureData data = *TextureAccess::data(placeholderTexture());
        data.size = whole / std::max(scale_, PictureName(name).scale);
        if (!page_) return data;

        const Vec2 extent{std::max(whole.width, 1.0), std::max(whole.height, 1.0)};
        const Transform toTrimmed = Transform::place(-frame.corner, 0, extent);
        const Transform trimmedToPage = frame.isRotated ? Transform{0, -1, 1, 0, x, room.height - y}
                                                        : Transform{1, 0, 0, 1, x, room.height - y - height};
        data.page = page_;
        data.toPage = trimmedToPage * toTrimmed;
        data.content = {frame.corner.x / extent.x, frame.corner.y / extent.y, frame.upright().width / extent.x,
                        frame.upright().height / extent.y};
        data.hasNeighbours = true;
        return data;
    }

    AtlasData& atlas_;
    double scale_;
    Ptr<Page> page_;
};

void readCompiledAtlas(const Field& root, const FilePath& file, AtlasData& atlas) {
    const std::vector<Field> pages = root["images"].items();
    if (pages.size() > mostSheetPages) throw BadData(join("has more than the limit of ", mostSheetPages, " pages"));
    std::map<std::string_view, SheetPage> loaded;
    for (const Field& image : pages) {
        const std::string_view name = image["path"].required().text();
        SheetPage& page = loaded.try_emplace(name, file, name, atlas).first->second;
        for (const Field& entry : image["subimages"].items()) {
            SheetFrame frame{entry["textureRect"].required().rect(),
                             entry["textureRotated"].flag(),
                             {},
                             entry["spriteOffset"].point()};
            frame.untrimmed = entry["spriteSourceSize"].size(frame.upright());
            page.add(std::string(entry["name"].required().text()), frame, entry["aliases"]);
        }
    }
}

/// Cocos2d gives the size upright, and the offset between the two centres.
SheetFrame cocosFrame(const Field& entry, std::int64_t format) {
    Rect place;
    Vec2 offset;
    SheetFrame frame;
    if (format == 0) {
        const auto part = [&](std::string_view key) { return entry[key].required().number(); };
        place = {part("x"), part("y"), part("width"), part("height")};
        offset = {entry["offsetX"].number(), entry["offsetY"].number()};
        frame.untrimmed = {std::abs(entry["originalWidth"].number()), std::abs(entry["originalHeight"].number())};
    } else if (format < 3) {
        place = entry["frame"].required().rect();
        offset = entry["offset"].point();
        frame.isRotated = format == 2 && entry["rotated"].flag();
        frame.untrimmed = entry["sourceSize"].size();
    } else {
        place = entry["textureRect"].required().rect();
        place.size = entry["spriteSize"].size(place.size);
        offset = entry["spriteOffset"].point();
        frame.isRotated = entry["textureRotated"].flag();
        frame.untrimmed = entry["spriteSourceSize"].size();
    }
    if (frame.untrimmed.width == 0 || frame.untrimmed.height == 0) frame.untrimmed = place.size;
    frame.stored = {place.origin, frame.isRotated ? Size{place.size.height, place.size.width} : place.size};
    frame.corner =
        offset + Vec2{frame.untrimmed.width - place.size.width, frame.untrimmed.height - place.size.height} / 2;
    return frame;
}

void readCocosSheet(const Field& root, const FilePath& file, AtlasData& atlas) {
    const Field metadata = root["metadata"];
    const std::int64_t format = metadata["format"].integer(0, 3);
    const std::string ownName = toUtf8(file.stem()) + ".png";
    const std::string_view named = metadata["textureFileName"].text();
    // Sheets are often exported for PVR, with the PNG beside them; or renamed along with it.
    const bool isUsable = !PictureName(named).ending.empty() && existing(file.parent_path() / fromUtf8(named));
    const bool takesOwn = named.empty() || (!isUsable && existing(file.parent_path() / fromUtf8(ownName)));
    SheetPage page(file, takesOwn ? ownName : named, atlas);
    for (const Field& entry : root["frames"].entries())
        page.add(entry.key(), cocosFrame(entry, format), entry["aliases"]);
}

}  // namespace

Ptr<AtlasData> sheetFrom(const Plist& contents, const FilePath& file) {
    const Field root(contents, "the file");
    auto atlas = std::make_shared<AtlasData>();
    atlas->title = toUtf8(file);
    if (root["frames"]) {
        readCocosSheet(root, file, *atlas);
    } else if (root["images"]) {
        readCompiledAtlas(root, file, *atlas);
    } else {
        throw BadData(R"(is not a sprite sheet: it has neither "frames" nor "images")");
    }
    return atlas;
}

Ptr<AtlasData> readSheet(const FilePath& file) {
    return blaming(file, [&] { return sheetFrom(readPlist(file), file); });
}

}  // namespace scene::detail
