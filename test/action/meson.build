sources = files(
  'animated_test.cpp',
  'steps_test.cpp',
)
