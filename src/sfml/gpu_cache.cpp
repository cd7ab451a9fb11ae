#include "sfml/gpu_cache.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <scene/base/color.hpp>
#include <scene/base/geometry.hpp>
#include <scene/base/log.hpp>
#include <scene/draw/image.hpp>
#include <scene/draw/texture.hpp>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/text.hpp"
#include "draw/draw_list.hpp"
#include "draw/pixels.hpp"
#include "draw/shader_data.hpp"
#include "draw/texture_data.hpp"
#include "sfml/compat.hpp"
#include "sfml/error_capture.hpp"

namespace scene::detail {
namespace {

/// Premultiplied, and with the bottom row first, so that v runs up as SpriteKit's shaders expect.
/// Each pixel is the mean of a block of `step` pixels.
std::vector<std::uint8_t> pixelsForGpu(const Image& image, sf::Vector2i size, sf::Vector2i step) {
    std::vector<std::uint8_t> bytes(std::size_t{4} * size.x * size.y);
    auto out = bytes.begin();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            std::array<unsigned, 4> sum{};
            for (int row = y * step.y; row < (y + 1) * step.y; ++row) {
                for (int column = x * step.x; column < (x + 1) * step.x; ++column) {
                    const auto pixel =
                        pixelAt(image, std::min(column, image.width() - 1), std::max(image.height() - 1 - row, 0));
                    for (std::size_t i = 0; i < 3; ++i) sum[i] += (pixel[i] * pixel[3] + 127U) / 255U;
                    sum[3] += pixel[3];
                }
            }
            const auto count = static_cast<unsigned>(step.x * step.y);
            for (const unsigned part : sum) *out++ = static_cast<std::uint8_t>(count == 1 ? part : part / count);
        }
    }
    return bytes;
}

struct UniformSetter {
    static float part(double value) { return static_cast<float>(value); }
    void operator()(double value) const { shader.setUniform(name, part(value)); }
    void operator()(Vec2 v) const { shader.setUniform(name, sf::Glsl::Vec2(part(v.x), part(v.y))); }
    void operator()(const std::array<double, 3>& v) const {
        shader.setUniform(name, sf::Glsl::Vec3(part(v[0]), part(v[1]), part(v[2])));
    }
    void operator()(const std::array<double, 4>& v) const {
        shader.setUniform(name, sf::Glsl::Vec4(part(v[0]), part(v[1]), part(v[2]), part(v[3])));
    }
    void operator()(const Color& c) const { (*this)(std::array{c.r, c.g, c.b, c.a}); }
    void operator()(const Texture& texture) const {
        shader.setUniform(name, cache.picture(Material::of(*TextureAccess::data(texture))).texture);
    }

    GpuCache& cache;
    sf::Shader& shader;
    const std::string& name;
};

}  // namespace

void GpuCache::upload(const Page& page, Picture& picture) {
    const sf::Vector2i whole{page.image.width(), page.image.height()};
    const auto most = static_cast<int>(std::max(sf::Texture::getMaximumSize(), 64U));
    const sf::Vector2i step{(whole.x + most - 1) / most, (whole.y + most - 1) / most};
    const sf::Vector2i size{(whole.x + step.x - 1) / step.x, (whole.y + step.y - 1) / step.y};
    if (size != whole && !page.wasCalledTooLarge.exchange(true)) {
        logMessage(LogLevel::Warning,
                   join("a picture of ", whole.x, " by ", whole.y, " pixels is too large for this GPU, which takes ",
                        most, " a side; it is drawn with less detail"));
    }
    picture.page = page.weak_from_this();
    picture.changes = page.changes;
    picture.hasMipmaps = false;
    picture.scale = {1 / static_cast<float>(step.x), 1 / static_cast<float>(step.y)};
    if (picture.texture.getSize() == sf::Vector2u(size) || compat::resize(picture.texture, sf::Vector2u(size))) {
        picture.texture.update(pixelsForGpu(page.image, size, step).data());
    }
}

const GpuCache::Picture& GpuCache::picture(const Material& material) {
    const Page& page = *material.page;
    Picture& picture = pictures_[&page];
    std::unique_lock lock(page.mutex);
    if (picture.page.expired() || picture.changes != page.changes) upload(page, picture);
    lock.unlock();
    picture.texture.setSmooth(material.filtering == FilteringMode::Linear);
    if (material.usesMipmaps && !picture.hasMipmaps) picture.hasMipmaps = picture.texture.generateMipmap();
    return picture;
}

const sf::Shader* GpuCache::shader(const ShaderData& data, double time) {
    std::string failure;
    const auto [entry, isNew] = shaders_.try_emplace(data.program());
    std::unique_ptr<sf::Shader>& shader = entry->second;
    {
        const ErrorCapture errors;  // Also of uniforms that the compiler dropped as unused.
        if (isNew) {
            shader = std::make_unique<sf::Shader>();
            if (!shader->loadFromMemory(entry->first, sf::Shader::Type::Fragment)) shader.reset();
            failure = errors.text();
        }
        if (shader) {
            shader->setUniform("u_texture", sf::Shader::CurrentTexture);
            shader->setUniform("u_time", static_cast<float>(time));
            for (const auto& [name, value] : data.uniforms) std::visit(UniformSetter{*this, *shader, name}, value);
        }
    }
    if (isNew && !shader && !data.wasCalledBroken.exchange(true))
        logMessage(LogLevel::Warning,
                   join(data.title, " does not compile, and its node is drawn without it: ", failure));
    return shader.get();
}

sf::RenderTexture* GpuCache::borrowTarget(sf::Vector2u size) {
    auto target = std::ranges::find_if(
        targets_, [&](const Target& spare) { return !spare.isLent && spare.surface.getSize() == size; });
    if (target == targets_.end()) {
        target = targets_.emplace(targets_.end());
        const bool isMade = [&] {
            const ErrorCapture errors;
            return compat::resize(target->surface, size);
        }();
        if (!isMade) {
            targets_.erase(target);
            if (!std::exchange(warnedOfTarget_, true)) {
                logMessage(LogLevel::Warning, join("this GPU cannot draw off screen at ", size.x, " by ", size.y,
                                                   " pixels; a crop, an effect or a transition is left out"));
            }
            return nullptr;
        }
        target->surface.setSmooth(true);
    }
    target->isLent = true;
    target->idleFrames = 0;
    return &target->surface;
}

void GpuCache::giveBack(const sf::RenderTexture* target) {
    for (Target& known : targets_) known.isLent = known.isLent && &known.surface != target;
}

void GpuCache::endFrame() {
    std::erase_if(pictures_, [](const auto& entry) { return entry.second.page.expired(); });
    for (Target& target : targets_) ++target.idleFrames;
    targets_.remove_if([](const Target& target) { return target.idleFrames > 3; });
}

}  // namespace scene::detail
