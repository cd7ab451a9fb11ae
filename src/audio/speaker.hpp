#pragma once

#include <scene/base/ptr.hpp>
#include <scene/time/duration.hpp>

#include "audio/sound.hpp"

namespace scene::detail {

/// What an audio node wants heard.
struct Track {
    /// Null for silence.
    Ptr<const Sound> sound;
    bool isPlaying = false;
    bool isLooped = true;
    double volume = 1;
    double rate = 1;
    Duration position{};
    /// Counts jumps of the position, which a speaker then follows.
    int rewinds = 0;
};

/// A sound device. A view has one while it is on a screen. Nothing that a game can read depends on it.
class Speaker {
public:
    virtual ~Speaker() = default;

    virtual void playOnce(const Ptr<const Sound>& sound) = 0;
    /// Plays `track` in this frame.
    virtual void sustain(const Ptr<const Track>& track) = 0;
    /// Pauses every track that was not sustained since the last call, which covers each way that a node can stop.
    virtual void endFrame() = 0;
};

}  // namespace scene::detail
