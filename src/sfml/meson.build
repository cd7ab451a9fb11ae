sources = files(
  'adapter.cpp',
  'codecs.cpp',
  'display.cpp',
  'events.cpp',
  'game_window.cpp',
  'gpu_cache.cpp',
  'off_screen.cpp',
  'renderer.cpp',
  'sfml_speaker.cpp',
  'xbox_layout.cpp',
)
