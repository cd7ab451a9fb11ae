#pragma once

#include <functional>
#include <optional>
#include <scene/graph/scene.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/time/duration.hpp>
#include <scene/view/view.hpp>
#include <string_view>
#include <utility>

#include "debug/tape.hpp"
#include "schedule/work.hpp"
#include "view/view_state.hpp"

namespace scene::detail {

inline constexpr Duration checkInterval = Duration::fromTicks(Duration::ticksPerSecond / 10);

/// Calls back at a time of one scene's. It stops when it is set again, cancelled or destroyed.
class Alarm {
public:
    Alarm(Stage stage, std::string_view label, std::function<void()> ring)
        : stage_(stage), label_(label), ring_(std::move(ring)) {}
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;
    ~Alarm() { cancel(); }

    void set(const Scene& scene, Duration time);
    void cancel() const { work_.cancel(); }

private:
    class Ringing;

    Stage stage_;
    std::string_view label_;
    std::function<void()> ring_;
    WorkRef work_;
};

/// What recording and replaying share: the count of visits, and a checksum of the top scene at fixed times.
class Checkpoints : protected ViewObserver {
public:
    /// Throws std::invalid_argument if `view` has run a frame.
    static View& fresh(View& view, std::string_view what);

protected:
    explicit Checkpoints(View& view);

    virtual void didCheck(const Tape::Check& check) = 0;
    void didShow(Scene& scene) override { beginVisit(scene); }
    [[nodiscard]] Moment now() const { return {visit_, view_->top() ? view_->top()->elapsed() : Duration{}}; }
    /// How much of the transition has passed, during one.
    [[nodiscard]] std::optional<Duration> transitionTime() const {
        const std::optional<ViewState::Crossing>& crossing = view_->crossing;
        if (!crossing) return std::nullopt;
        if (crossing->transition.pausesOutgoingScene()) return crossing->passed;
        return crossing->outgoing->elapsed() - crossing->outgoingStart;
    }

    Watch view_;

private:
    void beginVisit(const Scene& scene);
    void check();

    int visit_ = 0;
    Alarm alarm_{Stage::Probe, "checksum", [this] { check(); }};
};

}  // namespace scene::detail
