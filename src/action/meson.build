sources = files(
  'composite.cpp',
  'curved.cpp',
  'instant.cpp',
  'linear.cpp',
  'speed.cpp',
  'step.cpp',
)
