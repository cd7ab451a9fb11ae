sources = files(
  'audio_node_test.cpp',
)
