sources = files(
  'actions_test.cpp',
)
