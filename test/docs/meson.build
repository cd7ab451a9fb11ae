manual = files(
  '../../README.md',
)
examples = custom_target(
  input: manual,
  output: 'examples.cpp',
  command: [python, '-B', files('extract.py'), '@OUTPUT@', '@INPUT@'],
)
example_tests = executable(
  'example-tests',
  '../support/main.cpp',
  examples,
  dependencies: [scene_dep, test_support],
  override_options: test_options,
)
test('docs', example_tests, args: boost_args, env: no_display, suite: 'programs')
