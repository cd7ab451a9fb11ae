#pragma once

#include <exception>
#include <memory>
#include <scene/base/detail/function.hpp>
#include <scene/base/source_location.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/detail/work_ref.hpp>
#include <scene/schedule/task.hpp>
#include <scene/time/duration.hpp>
#include <string_view>
#include <utility>
#include <vector>

#include "schedule/work.hpp"

namespace scene::detail {

/// Runs a stack of coroutines, innermost last. Calls and returns go through a loop, so depth costs no machine stack.
class TaskWork : public Work, private TaskContext {
public:
    TaskWork(Task task, std::unique_ptr<TaskFactory> factory, SourceLocation source);
    static TaskWork& of(TaskHandle task) { return static_cast<TaskWork&>(*task.promise().context); }

    [[nodiscard]] std::string_view label() const override { return "task"; }
    [[nodiscard]] bool mayOwnNodes() const override { return true; }
    /// In its clock's time. Its waits count from here.
    [[nodiscard]] Duration resumedAt() const { return resumedAt_; }

protected:
    void fire(Timeline& timeline) override;
    void dispose() override;
    /// Runs it until it waits or ends, and throws what leaves it.
    void resumeAt(Duration time);
    /// The run that it waits for, if any.
    [[nodiscard]] const WorkRef& awaitedRun() const { return awaitedRun_; }

private:
    void sleepFor(Duration duration) override;
    void sleepUntilNextFrame() override;
    void sleepUntil(Function<bool()> predicate) override;
    WorkRef sleepUntilWoken() override { return WorkRef(this); }
    void dependOn(WorkRef run) override { awaitedRun_ = std::move(run); }
    void enter(Task inner) final;
    void fail(std::exception_ptr error) override { error_ = std::move(error); }
    void rethrow() override;
    void didBegin() override { wakeNow(); }

    /// If it does not hold, arranges to ask again.
    bool predicateHolds();
    void leave();

    std::unique_ptr<TaskFactory> factory_;
    std::vector<Task> stack_;
    Function<bool()> predicate_;
    WorkRef awaitedRun_;
    std::exception_ptr error_;
    Duration resumedAt_;
};

/// Throws std::invalid_argument if it is empty.
Task checkedTask(Task task, std::string_view what);

/// `start`, for any owner of a clock.
TaskRun startTask(LocalClock& clock, Task task, SourceLocation source);
TaskRun startTask(LocalClock& clock, TaskFactory factory, SourceLocation source);

}  // namespace scene::detail
