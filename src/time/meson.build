sources = files(
  'duration.cpp',
  'fixed_step.cpp',
  'frame_clock.cpp',
  'frame_meter.cpp',
  'frame_pacer.cpp',
  'precise_wait.cpp',
  'rate.cpp',
  'rate_converter.cpp',
  'refresh_tracker.cpp',
  'ticks.cpp',
  'time_source.cpp',
  'wrapping_milliseconds.cpp',
)
