sources = files(
  'adapter.cpp',
  'codecs.cpp',
  'command_line.cpp',
  'display.cpp',
  'events.cpp',
  'game_window.cpp',
  'gpu_cache.cpp',
  'play.cpp',
  'renderer.cpp',
  'sfml_speaker.cpp',
)
