sources = files(
  'steps_test.cpp',
)
