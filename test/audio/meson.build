sources = files(
  'audio_node_test.cpp',
  'audio_player_test.cpp',
  'device_timing_test.cpp',
  'mixing_test.cpp',
  'sound_files_test.cpp',
)
