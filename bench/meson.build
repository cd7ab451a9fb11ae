bench_sources = files('actions.cpp', 'growth.cpp', 'main.cpp', 'measure.cpp', 'timeline.cpp')
bench_dependencies = [scene_core_dep]
bench_args = []
if with_graphics
  bench_sources += files('animation.cpp', 'draw_lists.cpp', 'drawing.cpp', 'labels.cpp', 'loading.cpp', 'pacing.cpp', 'sound.cpp')
  bench_dependencies += scene_dep
  bench_args += '-DWITH_GRAPHICS'
  if with_physics
    bench_sources += files('levels.cpp', 'physics.cpp')
    bench_dependencies += box2d
    bench_args += '-DWITH_PHYSICS'
  endif
endif
executable(
  'bench',
  bench_sources,
  cpp_args: bench_args,
  include_directories: private_includes,
  dependencies: bench_dependencies,
  build_by_default: get_option('benchmarks'),
)
