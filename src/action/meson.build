sources = files(
  'animated.cpp',
  'composite.cpp',
  'curved.cpp',
  'group.cpp',
  'instant.cpp',
  'linear.cpp',
  'speed.cpp',
  'step.cpp',
)
