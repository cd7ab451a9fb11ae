#include "sfml/sound_device.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <future>
#include <memory>
#include <mutex>
#include <scene/base/log.hpp>
#include <scene/time/duration.hpp>
#include <span>
#include <string>
#include <utility>
#include <variant>

#include "audio/command.hpp"
#include "audio/device_timing.hpp"
#include "audio/mixer.hpp"
#include "audio/sound.hpp"
#include "sfml/compat.hpp"
#include "sfml/error_capture.hpp"

namespace scene::detail {
namespace {

/// What the game's threads and the stream's share.
struct DeviceFeed {
    [[nodiscard]] Duration now() const { return std::chrono::steady_clock::now() - start; }

    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    Mixer mixer;
    std::mutex mutex;
    DeviceTiming timing;
};

class MixerStream final : public sf::SoundStream {
public:
    explicit MixerStream(DeviceFeed& feed) : feed_(feed) {
        compat::initializeStereo(*this, [this](auto... format) { this->initialize(format...); }, mixRate);
    }
    MixerStream(const MixerStream&) = delete;
    MixerStream& operator=(const MixerStream&) = delete;
    ~MixerStream() override { stop(); }

private:
    /// SFML 2 queues three, and looks every 10 ms. Two must outlast the 1,024 frames that OpenAL takes at a time.
    static constexpr std::size_t chunkFrames = 640;

    bool onGetData(Chunk& chunk) override {
        feed_.mixer.render(mixed_);
        std::ranges::transform(mixed_, samples_.begin(),
                               [](float sample) { return static_cast<std::int16_t>(std::lround(sample * 32'767)); });
        chunk = {samples_.data(), samples_.size()};
        const std::scoped_lock lock(feed_.mutex);
        feed_.timing.didRender(feed_.now(), feed_.mixer.renderedFrames());
        return true;
    }
    void onSeek(sf::Time /*time*/) override {}

    DeviceFeed& feed_;
    std::array<float, 2 * chunkFrames> mixed_{};
    std::array<std::int16_t, 2 * chunkFrames> samples_{};
};

/// Null if there is no device. SFML tells of that only by complaining, and its back ends have harmless notices too.
std::unique_ptr<MixerStream> openStream(DeviceFeed& feed) {
    const ErrorCapture errors;
    auto stream = std::make_unique<MixerStream>(feed);
    for (const char* failure :
         {"Failed to open the audio device", "Failed to create the audio context", "Failed to initialize the audio"}) {
        if (errors.text().find(failure) != std::string::npos) stream.reset();
    }
    if (stream) stream->play();
    return stream;
}

class SoundDevice final : public AudioOutput {
public:
    SoundDevice() {
        if (hasLoadedSound()) open();
    }
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice() override {
        if (opening_.valid()) opening_.wait();
        reportFailure();
        const ErrorCapture errors;
        stream_.reset();
    }

private:
    [[nodiscard]] bool isDevice() const override { return true; }

    void take(Duration time, AudioCommand command) override {
        const std::scoped_lock lock(feed_.mutex);
        if (std::holds_alternative<SetVoice>(command)) wasAskedToPlay_ = true;
        if (!hasFailed_) feed_.mixer.post(feed_.timing.frameFor(time), std::move(command));
    }

    void willRun(Duration displayTime, Duration period) override {
        const std::scoped_lock lock(feed_.mutex);
        feed_.timing.willRun(feed_.now(), displayTime, period);
    }

    void didRun(Duration /*time*/) override {
        if (!opening_.valid() && hasLoadedSound()) open();
        // Until a stream does so, this takes the commands, or they would pile up.
        if (!opening_.valid()) feed_.mixer.render(std::span(unheard_));
        reportFailure();
    }

    void open() {
        const ErrorCapture routedBeforeAnyThread;
        opening_ = std::async(std::launch::async, [this] {
            stream_ = openStream(feed_);
            hasFailed_ = !stream_;
        });
    }

    void reportFailure() {
        if (hasFailed_ && wasAskedToPlay_ && !std::exchange(hasWarned_, true))
            logMessage(LogLevel::Warning, "no sound device could be opened; the game goes on in silence");
    }

    DeviceFeed feed_;
    std::array<float, 2> unheard_{};
    std::unique_ptr<MixerStream> stream_;
    std::future<void> opening_;
    std::atomic<bool> hasFailed_ = false;
    std::atomic<bool> wasAskedToPlay_ = false;
    bool hasWarned_ = false;
};

}  // namespace

std::unique_ptr<AudioOutput> makeSoundDevice() { return std::make_unique<SoundDevice>(); }

}  // namespace scene::detail
