sources = files(
  'duration_test.cpp',
  'frame_pacer_test.cpp',
  'rate_test.cpp',
)
