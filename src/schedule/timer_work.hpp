#pragma once

#include <scene/base/source_location.hpp>
#include <scene/schedule/detail/local_clock.hpp>
#include <scene/schedule/timer.hpp>
#include <scene/time/duration.hpp>
#include <string_view>

namespace scene::detail {

/// `schedule` and `scheduleOnce`, for any owner of a clock.
Timer startTimer(LocalClock& clock, Duration interval, TimerCallback callback, const TimerOptions& options,
                 SourceLocation source);
Timer startTimerOnce(LocalClock& clock, Duration delay, TimerCallback callback, TimerOptions options,
                     SourceLocation source);
void cancelKeyed(LocalClock& clock, WorkKind kind, std::string_view key);

}  // namespace scene::detail
