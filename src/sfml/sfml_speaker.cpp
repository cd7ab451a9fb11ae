#include "sfml/sfml_speaker.hpp"

#include <cstddef>
#include <list>
#include <map>
#include <memory>
#include <scene/base/log.hpp>
#include <scene/base/ptr.hpp>
#include <utility>
#include <vector>

#include "audio/sound.hpp"
#include "audio/speaker.hpp"
#include "sfml/compat.hpp"
#include "sfml/error_capture.hpp"

namespace scene::detail {
namespace {

/// Beyond this many at once, the oldest gives way. OpenAL has about 256 sources in all.
constexpr std::size_t mostEffects = 64;

class SfmlSpeaker final : public Speaker {
public:
    void playOnce(const Ptr<const Sound>& sound) override {
        if (!hasDevice()) return;
        const ErrorCapture errors;
        const auto [buffer, isNew] = buffers_.try_emplace(sound);
        if (isNew && !buffer->second.loadFromMemory(sound->bytes.data(), sound->bytes.size())) return;
        if (effects_.size() == mostEffects) effects_.pop_front();
        effects_.emplace_back(buffer->second).play();
    }

    void sustain(const Ptr<const Track>& track) override {
        if (!hasDevice()) return;
        const auto [entry, isNew] = voices_.try_emplace(track);
        Voice& voice = entry->second;
        if (isNew) {
            const ErrorCapture errors;
            voice.sound = track->sound;
            voice.isOpen = voice.music.openFromMemory(voice.sound->bytes.data(), voice.sound->bytes.size());
        }
        if (!voice.isOpen) return;
        voice.music.setVolume(static_cast<float>(track->volume * 100));
        voice.music.setPitch(static_cast<float>(track->rate));
        compat::setLooping(voice.music, track->isLooped);
        const bool hasJumped = std::exchange(voice.rewinds, track->rewinds) != track->rewinds;
        if (hasJumped) voice.music.stop();
        if (hasJumped || !voice.isPlaying) voice.music.play();
        if (hasJumped && track->position > 0.1)
            voice.music.setPlayingOffset(sf::seconds(static_cast<float>(track->position.seconds())));
        voice.isPlaying = voice.isSustained = true;
    }

    void endFrame() override {
        effects_.remove_if(
            [](const sf::Sound& effect) { return effect.getStatus() == sf::SoundSource::Status::Stopped; });
        std::erase_if(voices_, [](const auto& entry) { return entry.first.expired(); });
        for (auto& [track, voice] : voices_) {
            if (!std::exchange(voice.isSustained, false) && std::exchange(voice.isPlaying, false)) voice.music.pause();
        }
    }

private:
    struct Voice {
        Ptr<const Sound> sound;  // The music streams from it, so it goes last.
        sf::Music music;
        int rewinds = -1;
        bool isOpen = false;
        bool isPlaying = false;
        bool isSustained = false;
    };

    /// SFML opens the device with its first source, and tells of failure only by complaining.
    bool hasDevice() {
        if (std::exchange(wasTried_, true)) return device_ != nullptr;
        {
            const ErrorCapture errors;
            device_ = std::make_unique<sf::Music>();
            if (!errors.text().empty()) device_.reset();
        }
        if (!device_) logMessage(LogLevel::Warning, "no sound device could be opened; the game goes on in silence");
        return device_ != nullptr;
    }

    bool wasTried_ = false;
    std::unique_ptr<sf::Music> device_;
    std::map<Ptr<const Sound>, sf::SoundBuffer> buffers_;
    std::list<sf::Sound> effects_;
    std::map<std::weak_ptr<const Track>, Voice, std::owner_less<>> voices_;
};

}  // namespace

std::unique_ptr<Speaker> makeSfmlSpeaker() { return std::make_unique<SfmlSpeaker>(); }

}  // namespace scene::detail
