project('game', 'cpp', meson_version: '>=1.0.0', default_options: ['cpp_std=c++20', 'buildtype=debugoptimized'])

# The installed package, or else a copy in subprojects/scene.
scene = dependency('scene', fallback: 'scene')

subdir('assets')
executable('game', 'main.cpp', dependencies: scene)
