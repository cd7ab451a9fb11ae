sources = files(
  'inspection_test.cpp',
  'recording_test.cpp',
)
