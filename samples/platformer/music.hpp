#pragma once

#include <string>

namespace ember {

/// Fades over to a tune. One that is playing already goes on, whatever becomes of the scene.
void playMusic(const std::string& tune);

}  // namespace ember
