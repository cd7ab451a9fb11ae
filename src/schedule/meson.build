sources = files(
  'dispatch.cpp',
  'event_queue.cpp',
  'local_clock.cpp',
  'scheduler.cpp',
  'task.cpp',
  'task_group.cpp',
  'timeline.cpp',
  'timer.cpp',
  'work.cpp',
)
