sources = files(
  'input_test.cpp',
  'scene_stack_test.cpp',
)
