#pragma once

#include <scene/base/source_location.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/task.hpp>

namespace scene::detail {

/// `start`, for any owner of a clock.
TaskRun startTask(LocalClock& clock, Task task, SourceLocation source);
TaskRun startTask(LocalClock& clock, TaskFactory factory, SourceLocation source);

}  // namespace scene::detail
