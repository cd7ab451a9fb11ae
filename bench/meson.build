bench_sources = files('main.cpp', 'measure.cpp', 'timeline.cpp')
executable('bench', bench_sources, dependencies: scene_core_dep)
