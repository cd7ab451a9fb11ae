boost_test = dependency('boost', modules: 'unit_test_framework', static: false)
test_support = declare_dependency(
  include_directories: [include_directories('.'), private_includes],
  compile_args: '-DBOOST_TEST_DYN_LINK',
  dependencies: boost_test,
)
# Tests are built without optimisation, which halves their build time. The libraries keep theirs.
test_options = ['optimization=0']
boost_args = ['--report_level=short', '--color_output=no']

core_folders = ['base', 'time', 'schedule', 'graph', 'action']
core_test_sources = []
foreach folder : core_folders
  subdir(folder)
  core_test_sources += sources
endforeach

core_tests = executable(
  'core-tests',
  'support/main.cpp',
  core_test_sources,
  dependencies: [scene_core_dep, test_support],
  cpp_pch: 'support/pch/core.hpp',
  override_options: test_options,
)
foreach folder : core_folders
  test(folder, core_tests, args: boost_args + ['--run_test=' + folder + '_*'], suite: 'core', timeout: 600)
endforeach

# It replaces operator new, so it is a program of its own.
allocation_tests = executable(
  'allocation-tests',
  'support/main.cpp',
  'support/counting_allocator.cpp',
  'graph/allocation_test.cpp',
  dependencies: [scene_core_dep, test_support],
  override_options: test_options,
)
test('allocation', allocation_tests, args: boost_args, suite: 'core', timeout: 600)
