sources = files(
  'search_path_test.cpp',
)
