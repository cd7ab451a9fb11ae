sources = files(
  'search_path_test.cpp',
  'search_tree_test.cpp',
  'user_defaults_test.cpp',
)
