sources = files(
  'command_line.cpp',
  'play.cpp',
  'system.cpp',
)
