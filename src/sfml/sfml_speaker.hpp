#pragma once

#include <memory>

#include "audio/speaker.hpp"

namespace scene::detail {

/// It opens the device at the first sound. If there is none, it warns once and stays silent.
std::unique_ptr<Speaker> makeSfmlSpeaker();

}  // namespace scene::detail
