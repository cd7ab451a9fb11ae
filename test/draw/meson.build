sources = files(
  'draw_list_test.cpp',
  'texture_test.cpp',
)
