#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <scene/audio/audio_node.hpp>
#include <scene/base/ptr.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/detail/channel.hpp>
#include <scene/graph/detail/node_time.hpp>
#include <scene/graph/node.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>

#include "action/instant.hpp"
#include "action/linear.hpp"
#include "audio/sound.hpp"
#include "audio/speaker.hpp"
#include "base/check.hpp"
#include "graph/motion.hpp"
#include "graph/scene_state.hpp"

namespace scene {
namespace detail {

namespace {

template <auto Member>
struct Volume : MemberProperty<Member, Axes::X> {
    static constexpr std::string_view name = "changeVolume";
};

template <auto Member>
struct PlaybackRate : MemberProperty<Member, Axes::X> {
    static constexpr std::string_view name = "changePlaybackRate";
};

Speaker* speakerOf(const Node& node) {
    const SceneState* const state = NodeTime::of(node).scene();
    return state && state->presenter() ? state->presenter()->speaker() : nullptr;
}

Action audioCommand(std::string_view name, void (AudioNode::*command)(), Action (*reverse)() = nullptr) {
    const auto call = [command](Node& node) {
        if (auto* const audio = dynamic_cast<AudioNode*>(&node)) (audio->*command)();
    };
    return instantAction(name, call, reverse);
}

}  // namespace
}  // namespace detail

using detail::NodeTime;
using detail::Track;

AudioNode::AudioNode(const Track& track) : track_(std::make_shared<Track>(track)) {
    NodeTime::of(*this).followFrames();
}

AudioNode::AudioNode(std::string_view name) : AudioNode(Track{.sound = detail::findSound(name), .isPlaying = true}) {}

AudioNode::AudioNode(const AudioNode& other)
    : Node(other), volume_(other.volume_), rate_(other.rate_), track_(std::make_shared<Track>(*other.track_)) {}

AudioNode::~AudioNode() = default;

Ptr<AudioNode> AudioNode::load(const std::filesystem::path& path) {
    return Ptr<AudioNode>(new AudioNode(Track{.sound = detail::loadSound(path), .isPlaying = true}));
}

bool AudioNode::autoplayLooped() const { return track_->isLooped; }

void AudioNode::setAutoplayLooped(bool autoplay) {
    if (std::exchange(track_->isLooped, autoplay) != autoplay) autoplay ? play() : stop();
}

void AudioNode::play() { track_->isPlaying = true; }
void AudioNode::pause() { track_->isPlaying = false; }

void AudioNode::stop() {
    track_->isPlaying = false;
    track_->position = {};
    ++track_->rewinds;
}

bool AudioNode::isPlaying() const { return track_->isPlaying; }
Duration AudioNode::duration() const { return track_->sound ? track_->sound->length : Duration{}; }
double AudioNode::volume() const { return volume_.get().x; }
double AudioNode::playbackRate() const { return rate_.get().x; }

void AudioNode::setVolume(double volume) {
    volume_.set({detail::notNegative(volume, "setVolume: volume"), 0}, detail::Axes::X);
}
void AudioNode::setPlaybackRate(double rate) {
    rate_.set({detail::positive(rate, "setPlaybackRate: rate"), 0}, detail::Axes::X);
}

void AudioNode::finishFrame(const NodeTime& time) {
    Track& track = *track_;
    if (!track.isPlaying || time.isPausedInTree()) return;
    track.volume = std::clamp(volume(), 0.0, 1.0);
    track.rate = std::clamp(playbackRate(), 1.0 / 32, 32.0);
    if (track.position >= duration()) {
        if (!track.isLooped) return stop();
        track.position = Duration::fromTicks(track.position.ticks() % std::max<std::int64_t>(duration().ticks(), 1));
    }
    if (detail::Speaker* speaker = track.sound ? detail::speakerOf(*this) : nullptr) speaker->sustain(track_);
    track.position += time.scene()->delta() * track.rate;
}

void AudioNode::leaveScene(const NodeTime& /*time*/) {
    if (!track_->isLooped) stop();
}

Action Action::playSound(std::string_view name, bool waitForCompletion) {
    const Ptr<const detail::Sound> sound = detail::findSound(name);
    const Action start = detail::instantAction("playSound", [sound](Node& node) {
        if (detail::Speaker* speaker = sound ? detail::speakerOf(node) : nullptr) speaker->playOnce(sound);
    });
    return waitForCompletion && sound ? group(start, wait(sound->length)) : start;
}

Action Action::play() { return detail::audioCommand("play", &AudioNode::play); }
Action Action::pause() { return detail::audioCommand("pause", &AudioNode::pause); }
Action Action::stop() { return detail::audioCommand("stop", &AudioNode::stop); }

Action Action::changeVolumeTo(double volume, Duration duration) {
    return detail::linearTo<detail::Volume<&AudioNode::volume_>>(
        {detail::notNegative(volume, "changeVolumeTo: volume"), 0}, duration);
}

Action Action::changeVolumeBy(double delta, Duration duration) {
    return detail::linearBy<detail::Volume<&AudioNode::volume_>>({detail::finite(delta, "changeVolumeBy: delta"), 0},
                                                                 duration);
}

Action Action::changePlaybackRateTo(double rate, Duration duration) {
    return detail::linearTo<detail::PlaybackRate<&AudioNode::rate_>>(
        {detail::positive(rate, "changePlaybackRateTo: rate"), 0}, duration);
}

Action Action::changePlaybackRateBy(double delta, Duration duration) {
    return detail::linearBy<detail::PlaybackRate<&AudioNode::rate_>>(
        {detail::finite(delta, "changePlaybackRateBy: delta"), 0}, duration);
}

}  // namespace scene
