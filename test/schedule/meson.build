sources = files(
  'scheduler_test.cpp',
  'task_test.cpp',
  'timer_test.cpp',
)
