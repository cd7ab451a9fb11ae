public_includes = include_directories('../include')
private_includes = include_directories('.')
threads = dependency('threads')
pkgconfig = import('pkgconfig')

core_sources = []
foreach folder : ['base', 'time', 'schedule', 'graph', 'action']
  subdir(folder)
  core_sources += sources
endforeach

core_library = library(
  'scene-core',
  core_sources,
  include_directories: [public_includes, private_includes],
  dependencies: threads,
  version: meson.project_version(),
  install: true,
)
scene_core_dep = declare_dependency(
  link_with: core_library,
  include_directories: public_includes,
  compile_args: exact_args,
  dependencies: threads,
)
meson.override_dependency('scene-core', scene_core_dep)
pkgconfig.generate(
  core_library,
  description: 'Scenes, timers, actions and tasks on one exact timeline',
  extra_cflags: exact_args,
)
install_subdir('../include/scene', install_dir: get_option('includedir'))

with_graphics = false
