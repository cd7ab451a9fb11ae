doxygen = find_program('doxygen', required: false)
if doxygen.found()
  doxyfile = configure_file(
    input: 'Doxyfile.in',
    output: 'Doxyfile',
    configuration: {
      'VERSION': meson.project_version(),
      'SOURCE': meson.project_source_root(),
      'OUTPUT': meson.current_build_dir(),
    },
  )
  run_target('reference', command: [doxygen, doxyfile])
endif

if with_graphics
  executable('easing-picture', 'easing_picture.cpp', dependencies: scene_dep, build_by_default: false)
endif
