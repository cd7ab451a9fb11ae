sources = files(
  'inspection_test.cpp',
  'natural_game_test.cpp',
  'random_show_test.cpp',
  'recording_test.cpp',
)
