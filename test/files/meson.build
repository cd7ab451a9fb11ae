sources = files(
  'search_path_test.cpp',
  'user_defaults_test.cpp',
)
