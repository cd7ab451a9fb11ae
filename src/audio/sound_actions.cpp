#include <mutex>
#include <scene/base/log.hpp>
#include <scene/graph/action.hpp>
#include <scene/graph/detail/node_links.hpp>
#include <scene/graph/detail/node_time.hpp>
#include <scene/graph/node.hpp>
#include <scene/graph/scene.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/time/duration.hpp>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "audio/audio_world.hpp"
#include "audio/command.hpp"
#include "audio/speaker.hpp"
#include "base/text.hpp"
#include "files/lookup.hpp"
#include "graph/action_body.hpp"
#include "graph/child_list.hpp"
#include "graph/run.hpp"
#include "schedule/work.hpp"

namespace scene {
namespace detail {
namespace {

/// Starts a sound, and takes no time. Its cursor counts whether it has.
class SoundStep final : public ActionBody, private Call {
public:
    SoundStep(std::string_view soundName, VoiceSettings settings)
        : ActionBody({}), soundName_(soundName), settings_(std::move(settings)) {}

    void start(const Place& place, Duration time) const override { *place.cursor = {time, 0}; }
    [[nodiscard]] Boundary next(const Place& place) const override { return {place.cursor->time, Phase::Begin}; }
    bool cross(const Place& place, Run& run, Duration& endTime) const override {
        run.callAfterwards(*this);
        place.cursor->count = 1;
        endTime = place.cursor->time;
        return true;
    }
    void stop(const Place& place, Run& run) const override {
        const Node& node = run.node();
        const Speaker* const speaker = speakerOf(node);
        const bool isGameEnding =
            (speaker && speaker->isClosing) || (node.scene() && NodeLinks::of(*node.scene()).isDying());
        if (place.cursor->count == 0 && !isGameEnding) warnOfLoss();
    }
    [[nodiscard]] std::string_view name() const override { return "playSound"; }

    void warnOfLoss() const {
        static auto* const mutex = new std::mutex;
        static auto* const warned = new std::set<std::string>;
        if (const std::scoped_lock lock(*mutex); !settings_.sound || !warned->insert(searchKey() + soundName_).second)
            return;
        logMessage(LogLevel::Warning,
                   join("the sound action \"", soundName_,
                        "\" was cancelled, or its scene was left, at the instant that it was to begin, so it was not "
                        "heard; call playSound, from <scene/audio.hpp>, which needs no node"));
    }

private:
    void call(Node& node) const override {
        if (const Speaker* const speaker = settings_.sound ? speakerOf(node) : nullptr) speaker->playOnce(settings_);
    }

    std::string soundName_;
    VoiceSettings settings_;
};

}  // namespace

void warnOfSoundsLeftIn(const Scene& scene) {
    std::vector<Action> left;
    forEachInTree<const Node>(scene, [&](const Node& node) {
        for (const Work* work = NodeTime::of(node).clock().firstWork(); work; work = work->next()) {
            if (work->kind() == WorkKind::Run && work->label() == "playSound")
                left.push_back(static_cast<const Run*>(work)->action());
        }
    });
    for (const Action& action : left) {
        if (const auto* const step = dynamic_cast<const SoundStep*>(&action.body())) step->warnOfLoss();
    }
}

}  // namespace detail

Action Action::playSound(std::string_view name, bool waitForCompletion) {
    return sound(name, {.waitForCompletion = waitForCompletion});
}

Action Action::sound(std::string_view name, const SoundOptions& options) {
    const detail::VoiceSettings settings = detail::settingsFor(name, options, "Action::sound");
    const Action start = detail::makeAction<detail::SoundStep>(name, settings);
    if (!options.waitForCompletion || !settings.sound) return start;
    const Duration length = settings.sound->length();
    return group(start, wait(settings.rate == 1 ? length : length / detail::heardRate(settings.rate)));
}

}  // namespace scene
