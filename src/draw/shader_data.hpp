#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <scene/draw/shader.hpp>
#include <string>

namespace scene::detail {

struct ShaderData {
    /// The whole program in GLSL 1.20: the source, after what SpriteKit would declare.
    [[nodiscard]] std::string program() const;

    /// For warnings.
    std::string title = "a shader";
    std::string source;
    std::map<std::string, Uniform, std::less<>> uniforms;
    mutable std::atomic<bool> wasCalledBroken = false;
};

}  // namespace scene::detail
