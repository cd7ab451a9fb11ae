manual = files(
  '../../README.md',
  '../../docs/actions.md',
  '../../docs/controls.md',
  '../../docs/debugging.md',
  '../../docs/files.md',
  '../../docs/frame.md',
  '../../docs/levels.md',
  '../../docs/menus.md',
  '../../docs/nodes.md',
  '../../docs/pacing.md',
  '../../docs/physics.md',
  '../../docs/porting-cocos2d-x.md',
  '../../docs/porting-spritekit.md',
  '../../docs/saved-values.md',
  '../../docs/shipping.md',
  '../../docs/signals.md',
  '../../docs/simulation-rate.md',
  '../../docs/sound.md',
  '../../docs/tasks.md',
  '../../docs/testing.md',
  '../../docs/text.md',
  '../../docs/timers.md',
  '../../docs/tutorial.md',
  '../../docs/view.md',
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
