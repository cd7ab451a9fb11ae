project(
  'scene',
  'cpp',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: [
    'cpp_std=c++20',
    'warning_level=3',
    'optimization=2',
    'debug=false',
    'default_library=static',
    'pkgconfig.relocatable=true',
  ],
)

cpp = meson.get_compiler('cpp')

# A fused multiply-add rounds differently, so inline and library code could disagree in the last bit.
# Users get this flag too.
exact_args = cpp.get_supported_arguments('-ffp-contract=off')
warning_args = cpp.get_supported_arguments('-Wshadow', '-Wconversion', '-Wno-sign-conversion')
if cpp.get_id() == 'clang'
  # clang 19 blames callers of std::stable_sort for a deprecated call inside libstdc++ 12.
  warning_args += '-Wno-deprecated-declarations'
endif
add_project_arguments(exact_args, warning_args, language: 'cpp')

subdir('src')
subdir('cmake')
if meson.is_subproject()
  subdir_done()
endif

if get_option('samples') and with_graphics
  subdir('samples')
endif
if get_option('tests')
  subdir('test')
endif
subdir('bench')
subdir('docs')
