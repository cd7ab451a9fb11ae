#pragma once

#include <filesystem>
#include <scene/base/ptr.hpp>
#include <scene/time/duration.hpp>
#include <string>
#include <string_view>

namespace scene::detail {

/// A sound file in memory, still encoded. Knowing its length needs no device.
struct Sound {
    std::string bytes;
    Duration length;
};

/// Throws LoadError.
Ptr<const Sound> loadSound(const std::filesystem::path& path);
/// Null, with one warning, if it is missing or broken.
Ptr<const Sound> findSound(std::string_view name);

/// Throws BadData. The back end defines it.
Duration measureSound(std::string_view bytes);

}  // namespace scene::detail
