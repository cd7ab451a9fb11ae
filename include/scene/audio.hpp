#pragma once

#include <filesystem>
#include <memory>
#include <scene/base/ptr.hpp>
#include <scene/fwd.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/detail/sound_options.hpp>
#include <scene/time/duration.hpp>
#include <span>
#include <string_view>
#include <utility>

// Players and buses belong to the whole program, and any thread may use them. What can be read of them follows the time
// of the oldest living view, and stands still with none. Setters throw std::invalid_argument for a value out of range.
namespace scene {

namespace detail {
struct Playback;
class CaptureOutput;
}  // namespace detail

/// A group of sounds with one volume. `music` and `effects` both go through `master`. A copy names the same bus.
class AudioBus : public detail::BusRef {
public:
    static AudioBus& master();
    /// Players and `AudioNode`s are on it, unless told otherwise.
    static AudioBus& music();
    static AudioBus& effects();

    /// 1 by default. What is heard is limited to 1.
    [[nodiscard]] double volume() const;
    void setVolume(double volume) const;
    /// Muted sounds go on, unheard.
    [[nodiscard]] bool isMuted() const;
    void setMuted(bool muted) const;
    /// Paused sounds wait where they are, and still count as playing.
    [[nodiscard]] bool isPaused() const;
    void setPaused(bool paused) const;
    void stopAll() const;

private:
    explicit AudioBus(Index which) : BusRef{which} {}
};

/// Music, or any sound that is controlled while it plays. It needs no scene, and outlives any. Destroying it stops it.
class AudioPlayer {
public:
    /// With no sound.
    AudioPlayer();
    /// A file on the search path. A missing or broken one warns once and is silent.
    explicit AudioPlayer(std::string_view name);
    /// Throws LoadError.
    [[nodiscard]] static AudioPlayer load(const std::filesystem::path& path);
    /// `other` is left with no sound.
    AudioPlayer(AudioPlayer&& other) noexcept;
    AudioPlayer& operator=(AudioPlayer&& other) noexcept;
    ~AudioPlayer();

    /// From `currentTime()`. It does nothing while it plays.
    void play();
    void pause();
    /// Also goes back to the start, as reaching the end does.
    void stop();
    [[nodiscard]] bool isPlaying() const;
    [[nodiscard]] bool loops() const;
    void setLoops(bool loops);

    [[nodiscard]] Duration duration() const;
    [[nodiscard]] Duration currentTime() const;
    /// Not negative. Beyond the end counts as the end.
    void setCurrentTime(Duration time);

    /// 1 by default. What is heard is limited to 1.
    [[nodiscard]] double volume() const;
    void setVolume(double volume) { fadeTo(volume, {}); }
    /// In a straight line, from now. It goes on playing at a volume of 0.
    void fadeTo(double volume, Duration duration);
    /// From -1, the left, to 1.
    [[nodiscard]] double pan() const;
    void setPan(double pan);
    /// 2 is twice as fast, and an octave up. It counts as at least 1/32 and at most 32.
    [[nodiscard]] double rate() const;
    void setRate(double rate);
    void setBus(const AudioBus& bus);

private:
    Ptr<detail::Playback> playback_;
};

/// A copyable handle to a sound that `playSound` began. Dropping it does not stop the sound.
class PlayingSound {
public:
    PlayingSound() = default;
    /// For the library's use.
    explicit PlayingSound(Ptr<detail::Playback> playback) : playback_(std::move(playback)) {}

    void stop() const;
    [[nodiscard]] bool isPlaying() const;

private:
    Ptr<detail::Playback> playback_;
};

/// Plays a sound once, whatever becomes of the scene. A missing or broken one warns once and is silent.
PlayingSound playSound(std::string_view name, const Action::SoundOptions& options = {});

/// Keeps what would be heard of a view from now on, on the view's time and with no latency. It needs no device.
/// Use it on the view's thread.
class AudioCapture {
public:
    static constexpr int sampleRate = 48'000;
    static constexpr int channelCount = 2;

    explicit AudioCapture(View& view);
    AudioCapture(const AudioCapture&) = delete;
    AudioCapture& operator=(const AudioCapture&) = delete;
    ~AudioCapture();

    /// Left and right in turn, from -1 to 1, up to the end of the latest frame. It is good until the next.
    [[nodiscard]] std::span<const float> samples() const;
    /// Forgets those so far. They take 23 MB a minute.
    void clear();
    /// As a 16-bit WAV file. Throws std::runtime_error with the cause, and leaves an old file whole.
    void save(const std::filesystem::path& path) const;

private:
    std::unique_ptr<detail::CaptureOutput> output_;
};

}  // namespace scene
