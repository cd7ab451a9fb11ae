sources = files(
  'culling_test.cpp',
  'draw_list_test.cpp',
  'fonts_test.cpp',
  'shaping_test.cpp',
  'texture_test.cpp',
)
