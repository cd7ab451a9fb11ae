sources = files(
  'audio_node.cpp',
  'sound.cpp',
)
