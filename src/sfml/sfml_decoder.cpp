#include <SFML/Audio.hpp>
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "audio/decoder.hpp"
#include "files/read_file.hpp"
#include "sfml/error_capture.hpp"

namespace scene::detail {
namespace {

class SfmlDecoder final : public Decoder {
public:
    explicit SfmlDecoder(std::string_view bytes) {
        const ErrorCapture errors;
        if (!file_.openFromMemory(bytes.data(), bytes.size()) || file_.getChannelCount() == 0)
            throw BadData("is damaged, or is in an encoding that needs a build of scene with libsndfile");
        sampleRate = file_.getSampleRate();
        channels = file_.getChannelCount();
        frames = static_cast<std::int64_t>(file_.getSampleCount() / file_.getChannelCount());
    }

private:
    std::size_t read(std::span<float> samples) override {
        const ErrorCapture errors;
        whole_.resize(samples.size());
        whole_.resize(file_.read(whole_.data(), whole_.size()));
        std::ranges::transform(whole_, samples.begin(),
                               [](std::int16_t sample) { return static_cast<float>(sample) / 32'768; });
        return whole_.size() / channels;
    }

    bool seek(std::int64_t frame) override {
        const ErrorCapture errors;
        file_.seek(static_cast<std::uint64_t>(frame * channels));
        return true;
    }

    sf::InputSoundFile file_;
    std::vector<std::int16_t> whole_;
};

}  // namespace

std::unique_ptr<Decoder> openWithSfml(std::string_view bytes) { return std::make_unique<SfmlDecoder>(bytes); }

}  // namespace scene::detail
