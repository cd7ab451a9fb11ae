sources = files(
  'menu_test.cpp',
)
