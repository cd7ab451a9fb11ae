#pragma once

#include <memory>
#include <scene/base/random.hpp>
#include <scene/base/source_location.hpp>
#include <scene/schedule/task.hpp>
#include <scene/schedule/timer.hpp>
#include <scene/time/duration.hpp>
#include <string_view>

namespace scene {

/// Timers and tasks with no scene. The calls mean what they do on a `Node`.
class Scheduler {
public:
    Scheduler();
    Scheduler(const Scheduler&) = delete;
    Scheduler& operator=(const Scheduler&) = delete;
    /// Cancels everything.
    ~Scheduler();

    /// Runs `delta` of time as one frame. Throws std::invalid_argument if it is negative or endless, and
    /// std::logic_error from inside a callback.
    void advance(Duration delta);
    /// The sum of the deltas; inside a callback, its due time.
    [[nodiscard]] Duration now() const;
    /// Seeds the streams of ranged timers.
    [[nodiscard]] Random& random() const;

    Timer schedule(Duration interval, TimerCallback callback, const TimerOptions& options = {},
                   SourceLocation source = SourceLocation::current());
    Timer scheduleOnce(Duration delay, TimerCallback callback, const TimerOptions& options = {},
                       SourceLocation source = SourceLocation::current());
    void unschedule(std::string_view key);
    [[nodiscard]] bool isScheduled(std::string_view key) const;
    /// Cancels every timer. Tasks go on.
    void unscheduleAll();

    TaskRun start(Task task, SourceLocation source = SourceLocation::current());
    TaskRun start(TaskFactory factory, SourceLocation source = SourceLocation::current());

private:
    struct State;
    std::shared_ptr<State> state_;
};

}  // namespace scene
