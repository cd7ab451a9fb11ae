#pragma once

#include <memory>

#include "audio/command.hpp"

namespace scene::detail {

/// One mixer behind one SFML stream. The device is opened once the program has loaded a sound, on a thread of its own.
std::unique_ptr<AudioOutput> makeSoundDevice();

}  // namespace scene::detail
