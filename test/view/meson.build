sources = files(
  'blending_test.cpp',
  'controls_test.cpp',
  'input_test.cpp',
  'scene_stack_test.cpp',
  'simulation_rate_test.cpp',
  'shipping_test.cpp',
)
