cmake_folder = get_option('libdir') / 'cmake' / 'scene'
install_data('sceneConfig.cmake', install_dir: cmake_folder)
configure_file(
  input: 'sceneConfigVersion.cmake.in',
  output: 'sceneConfigVersion.cmake',
  configuration: {'VERSION': meson.project_version()},
  install_dir: cmake_folder,
)
