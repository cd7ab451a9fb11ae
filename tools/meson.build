# `scene-package` builds the library again for each system, so the sources are installed with it.
kit = get_option('datadir') / 'scene'
install_data('package', 'setup.sh', install_dir: kit / 'tools')
install_subdir('packaging', install_dir: kit / 'tools')
install_data('../meson.build', '../meson_options.txt', '../LICENSE', install_dir: kit)
foreach folder : ['cmake', 'include', 'src']
  install_subdir('..' / folder, install_dir: kit)
endforeach
install_symlink('scene-package', pointing_to: '..' / kit / 'tools/package', install_dir: get_option('bindir'))
