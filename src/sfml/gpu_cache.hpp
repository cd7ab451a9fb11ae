#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "draw/draw_list.hpp"
#include "draw/shader_data.hpp"
#include "draw/texture_data.hpp"
#include "sfml/compat.hpp"

namespace scene::detail {

/// The GPU's copies of pages and shaders, and spare targets for layers. Each is made when it is first drawn.
class GpuCache {
public:
    struct Picture {
        std::weak_ptr<const Page> page;
        std::uint64_t changes = 0;
        sf::Texture texture;
        /// Below 1 if the page had to be shrunk to fit.
        sf::Vector2f scale{1, 1};
        bool hasMipmaps = false;
    };

    const Picture& picture(const Material& material);
    /// With its uniforms set. Null if it does not compile.
    const sf::Shader* shader(const ShaderData& data, double time);
    /// Lent until `giveBack`. Null, with one warning, if the GPU cannot make one.
    sf::RenderTexture* borrowTarget(sf::Vector2u size);
    void giveBack(const sf::RenderTexture* target);
    /// Frees what is no longer needed.
    void endFrame();

private:
    struct Target {
        sf::RenderTexture surface;
        bool isLent = false;
        int idleFrames = 0;
    };

    static void upload(const Page& page, Picture& picture);

    std::unordered_map<const Page*, Picture> pictures_;
    std::map<std::string, std::unique_ptr<sf::Shader>> shaders_;
    std::list<Target> targets_;
    bool warnedOfTarget_ = false;
};

}  // namespace scene::detail
