sources = files(
  'cocos_particles_test.cpp',
  'sheets_test.cpp',
  'sks_test.cpp',
)
