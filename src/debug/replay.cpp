#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/debug/recording.hpp>
#include <scene/graph/scene.hpp>
#include <scene/time/duration.hpp>
#include <scene/time/frame_clock.hpp>
#include <scene/time/rate.hpp>
#include <scene/view/input.hpp>
#include <scene/view/view.hpp>
#include <utility>

#include "debug/checkpoints.hpp"
#include "debug/tape.hpp"
#include "files/read_file.hpp"
#include "schedule/work.hpp"
#include "time/frames.hpp"

namespace scene {

using namespace detail;

Recording Recording::load(const std::filesystem::path& path) {
    Recording recording;
    recording.tape_ = blaming(path, [&] { return std::make_shared<Tape>(parseTape(readFile(path, 1024 * mebibyte))); });
    return recording;
}

std::uint64_t Recording::seed() const { return tape_->seed; }
Size Recording::viewSize() const { return tape_->viewSize; }
bool Recording::isComplete() const { return tape_->end.has_value(); }

class Replay::Player final : public Checkpoints {
public:
    Player(View& view, Ptr<const Tape> tape, std::optional<Rate> rate)
        : Checkpoints(view), tape_(std::move(tape)), rate_(rate) {
        if (!tape_->inputs.empty()) end_ = tape_->inputs.back().at;
        if (!tape_->checks.empty()) end_ = std::max(end_, tape_->checks.back().at);
        // A recording that breaks off did so before its next check. Playing up to there reproduces a crash.
        end_.time = Duration::fromTicks((end_.time.ticks() / checkInterval.ticks() + 1) * checkInterval.ticks());
        end_ = tape_->end.value_or(end_);
        awaitInput();
    }

    bool step() {
        if (isOver_) return false;
        isOver_ = true;  // An exception from the game ends the replay.
        const bool goesOn = rate_ ? stepAtRate(*rate_) : stepAsRecorded();
        isOver_ = !goesOn || divergence || view_->hasQuit;
        if (isOver_ && checks_ < tape_->checks.size()) diverge(tape_->checks[checks_].at);
        return !isOver_;
    }

    [[nodiscard]] double progress() const {
        if (isOver_ && !divergence) return 1;
        return static_cast<double>(checks_) / static_cast<double>(tape_->checks.size() + 1);
    }

    std::optional<Divergence> divergence;
    Duration elapsed;

private:
    [[nodiscard]] const Tape::Input* nextInput() const {
        return inputs_ < tape_->inputs.size() ? &tape_->inputs[inputs_] : nullptr;
    }
    const InputEvent& takeInput() {
        const InputEvent& event = tape_->inputs[inputs_++].event;
        awaitInput();
        return event;
    }

    bool stepAsRecorded() {
        // A timed input that is still here came between the frames too, just before the next one.
        while (nextInput() && nextInput()->framesBefore <= frames_) view_->view.send(takeInput());
        if (frames_ == tape_->frames.size() || view_->hasQuit) return false;
        const auto [reading, delta] = tape_->frames[frames_++];
        const Duration gap = std::max(reading - view_->reading.value_or(reading), Duration{});
        elapsed += delta.value_or(DeltaPolicy::adventure().apply(gap));
        view_->runFrame(reading, delta);
        return true;
    }

    bool stepAtRate(Rate rate) {
        // Time that stood still in the recording, for want of focus, is no part of the game.
        view_->view.setPausesWhenUnfocused(false);
        // A scene that stands still cannot reach the time of the input that would start it again.
        const auto isDue = [this](Moment at) {
            return view_->isHalted() || (at <= now() && (view_->crossing || at.visit < now().visit));
        };
        while (nextInput() && isDue(nextInput()->at) && !view_->hasQuit) view_->view.send(takeInput());
        if (view_->isHalted() || !view_->top() || now() > end_) return false;
        const Duration before = std::exchange(elapsed, rate.periods(static_cast<std::int64_t>(++frames_)));
        view_->runFrame(elapsed, elapsed - before);
        return true;
    }

    void awaitInput() {
        alarm_.cancel();
        const Tape::Input* const input = nextInput();
        const Moment at = input ? input->at : end_;
        if (view_->top() && at.visit == now().visit && (rate_ || (input && input->isTimed)))
            alarm_.set(*view_->top(), at.time);
    }

    void didShow(Scene& scene) override {
        Checkpoints::didShow(scene);
        if (checks_ < tape_->checks.size() && tape_->checks[checks_].at.visit < now().visit)
            diverge(tape_->checks[checks_].at);
        if (tape_->end && now().visit > end_.visit) diverge(end_);
        awaitInput();
    }

    void didCheck(const Tape::Check& check) override {
        // The recording may have ended at this instant, or have lost what followed its last frame.
        if (checks_ == tape_->checks.size()) return;
        const Tape::Check& recorded = tape_->checks[checks_++];
        if (recorded.at != check.at || recorded.sum != check.sum) diverge(std::min(recorded.at, check.at));
    }

    void diverge(Moment at) {
        if (!divergence) divergence = {at.visit, at.time};
    }

    Ptr<const Tape> tape_;
    std::optional<Rate> rate_;
    Moment end_;
    // How many of each have been played.
    std::size_t frames_ = 0;
    std::size_t inputs_ = 0;
    std::size_t checks_ = 0;
    bool isOver_ = false;
    Alarm alarm_{Stage::Input, "input", [this] { nextInput() ? view_->deliver(takeInput()) : view_->view.quit(); }};
};

Replay::Replay(View& view, const Recording& recording, std::optional<Rate> rate) {
    if (rate) frameRate(*rate, "Replay: rate");
    player_ = std::make_unique<Player>(Checkpoints::fresh(view, "Replay: view"), recording.tape_, rate);
}

Replay::~Replay() = default;

bool Replay::step() { return player_->step(); }

bool Replay::finish() {
    while (step()) {
    }
    return !divergence();
}

std::optional<Divergence> Replay::divergence() const { return player_->divergence; }
double Replay::progress() const { return player_->progress(); }
Duration Replay::elapsed() const { return player_->elapsed; }

}  // namespace scene
