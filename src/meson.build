public_includes = include_directories('../include')
private_includes = include_directories('.')
threads = dependency('threads')
pkgconfig = import('pkgconfig')

# As much as on Linux, which the deepest trees and actions need.
stack_args = host_machine.system() == 'windows' and cpp.get_argument_syntax() == 'gcc' ? ['-Wl,--stack,8388608'] : []

core_sources = []
foreach folder : ['base', 'time', 'schedule', 'graph', 'action', 'cocos']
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
  link_args: stack_args,
  dependencies: threads,
)
meson.override_dependency('scene-core', scene_core_dep)
pkgconfig.generate(
  core_library,
  description: 'Scenes, timers, actions and tasks on one exact timeline',
  extra_cflags: exact_args,
  libraries: stack_args,
)
install_subdir('../include/scene', install_dir: get_option('includedir'))

sfml = []
with_graphics = true
foreach name : ['sfml-graphics', 'sfml-window', 'sfml-audio', 'sfml-system']
  sfml += dependency(name, version: '>=2.5', required: get_option('graphics'), include_type: 'system')
endforeach
text = []
foreach name : ['freetype2', 'fontconfig', 'libutf8proc']
  text += dependency(name, required: get_option('graphics'), include_type: 'system')
endforeach
foreach needed : sfml + text
  with_graphics = with_graphics and needed.found()
endforeach
summary('scene', with_graphics ? 'yes' : 'no: it needs SFML, FreeType, fontconfig and utf8proc; only scene-core is built')
if not with_graphics
  subdir_done()
endif

scene_sources = []
foreach folder : ['files', 'draw', 'audio', 'nodes', 'physics', 'tiles', 'view', 'import', 'ui', 'debug', 'sfml', 'play']
  subdir(folder)
  scene_sources += sources
endforeach

# From pkg-config, or else from CMake's package files, or else from subprojects/box2d.wrap.
box2d = dependency(
  'box2d',
  version: ['>=2.4.1', '<3'],
  modules: 'box2d::box2d',
  allow_fallback: true,
  required: get_option('physics'),
  include_type: 'system',
)
with_physics = box2d.found()
if with_physics
  scene_sources += files(
    'physics/box2d_bounce.cpp',
    'physics/box2d_engine.cpp',
    'physics/box2d_limits.cpp',
    'physics/box2d_parts.cpp',
    'physics/box2d_surfaces.cpp',
  )
else
  scene_sources += files('physics/engine_absent.cpp')
endif
summary('physics', with_physics ? 'yes' : 'no: Box2D 2.4 is not installed, and was not downloaded; Box2D 3 will not do')

readers = [
  dependency('libplist-2.0', 'libplist', required: get_option('import'), include_type: 'system'),
  dependency('zlib', required: get_option('import'), include_type: 'system'),
  dependency('nlohmann_json', required: get_option('import'), include_type: 'system').partial_dependency(compile_args: true, includes: true),
]
with_import = true
foreach needed : readers
  with_import = with_import and needed.found()
endforeach
if with_import
  scene_sources += files('files/json_parser.cpp', 'files/plist_parser.cpp', 'import/gzip_decoder.cpp')
else
  readers = []
  scene_sources += files('files/parsers_absent.cpp', 'import/decoders_absent.cpp')
endif
summary('import', with_import ? 'yes' : 'no: it needs libplist, zlib and nlohmann-json')

# Before 4.5, libtiff has no limit on memory, and its error handlers are the whole program's.
tiff = dependency('', required: false)
if with_import
  tiff = dependency('libtiff-4', version: '>=4.5', required: false, include_type: 'system')
endif
scene_sources += files(tiff.found() ? 'import/tiff_decoder.cpp' : 'import/tiff_absent.cpp')
summary('embedded TIFF', tiff.found() ? 'yes' : 'no: it needs import, and libtiff 4.5')

shapers = [
  dependency('harfbuzz', version: '>=2.6', required: get_option('shaping'), include_type: 'system'),
  dependency('fribidi', version: '>=1', required: get_option('shaping'), include_type: 'system'),
]
with_shaping = shapers[0].found() and shapers[1].found()
text += with_shaping ? shapers : []
scene_sources += files(with_shaping ? 'draw/shaper_harfbuzz.cpp' : 'draw/shaper_absent.cpp')
summary('shaping', with_shaping ? 'yes' : 'no: it needs HarfBuzz and FriBidi; text is set letter by letter, from the left')

pugixml = dependency('pugixml', required: get_option('xml'), include_type: 'system')
scene_sources += files(pugixml.found() ? 'files/xml_parser.cpp' : 'files/xml_absent.cpp')
summary('xml', pugixml.found() ? 'yes' : 'no: it needs pugixml; .tmx maps will not load')

zstd = dependency('libzstd', required: get_option('zstd'), include_type: 'system')
scene_sources += files(zstd.found() ? 'import/zstd_decoder.cpp' : 'import/zstd_absent.cpp')
summary('zstd', zstd.found() ? 'yes' : 'no: it needs libzstd; maps that are compressed with it will not load')

sndfile = dependency('sndfile', version: '>=1.1', required: get_option('sounds'), include_type: 'system')
scene_sources += files(sndfile.found() ? 'audio/sndfile_decoder.cpp' : 'audio/sndfile_absent.cpp')
summary('sounds', sndfile.found() ? 'yes' : 'no: it needs libsndfile 1.1; only what SFML reads will play')

ffmpeg = []
with_aac = true
foreach name, version : {'libavformat': '>=59.27', 'libavcodec': '>=59.37', 'libavutil': '>=57.28'}
  ffmpeg += dependency(name, version: version, required: get_option('aac'), include_type: 'system')
  with_aac = with_aac and ffmpeg[-1].found()
endforeach
ffmpeg = with_aac ? ffmpeg : []
scene_sources += files(with_aac ? 'audio/aac_decoder.cpp' : 'audio/aac_absent.cpp')
summary('aac', with_aac ? 'yes' : 'no: it needs the libraries of FFmpeg 5.1')

# These are linked by name. As requirements in scene.pc they would make `pkg-config --static` ask for dozens of codecs.
codecs = []
foreach codec : (sndfile.found() ? [sndfile] : []) + ffmpeg
  name = codec.name().startswith('lib') ? codec.name().substring(3) : codec.name()
  folder = codec.get_variable(pkgconfig: 'libdir', default_value: '')
  by_name = cpp.find_library(name, dirs: folder == '' ? [] : [folder], required: false)
  headers = codec.get_variable(pkgconfig: 'includedir', default_value: '')
  codecs += by_name.found() and headers != '' and folder != '' ? [declare_dependency(compile_args: '-idirafter' + headers, link_args: ['-L' + folder, '-l' + name])] : [codec]
endforeach

sdl = dependency('sdl2', version: '>=2.0.14', required: get_option('gamepads'), include_type: 'system')
scene_sources += files(sdl.found() ? 'sfml/sdl_gamepads.cpp' : 'sfml/sdl_absent.cpp')
summary('gamepads', sdl.found() ? 'yes' : 'no: it needs SDL2; the Xbox layout is assumed')

json = dependency('nlohmann_json', required: false, include_type: 'system')
scene_sources += files(json.found() ? 'files/defaults_parser.cpp' : 'files/defaults_absent.cpp')
summary('saved values', json.found() ? 'yes' : 'no: it needs nlohmann-json; UserDefaults stays in memory')

scene_library = library(
  'scene',
  scene_sources,
  include_directories: private_includes,
  dependencies: [scene_core_dep, sfml, text, box2d, readers, tiff, pugixml, zstd, codecs, sdl, json.partial_dependency(compile_args: true, includes: true),
                 cpp.find_library('dl', required: false)],
  version: meson.project_version(),
  install: true,
)
scene_dep = declare_dependency(link_with: scene_library, dependencies: [scene_core_dep, sfml])
meson.override_dependency('scene', scene_dep)
pkgconfig.generate(
  scene_library,
  description: 'A scene graph in the manner of SpriteKit, drawn with SFML',
  requires: [core_library, sfml],
)
