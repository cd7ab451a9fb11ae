# Gives the targets scene::core and, if it was built, scene::scene. It reads the pkg-config files installed beside it.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)

function(_scene_import target module)
  if(TARGET ${target} OR NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/../../pkgconfig/${module}.pc")
    return()
  endif()
  set(before "$ENV{PKG_CONFIG_PATH}")
  cmake_path(CONVERT "${CMAKE_CURRENT_LIST_DIR}/../../pkgconfig;${before}" TO_NATIVE_PATH_LIST folders)
  set(ENV{PKG_CONFIG_PATH} "${folders}")
  pkg_check_modules(_${module} REQUIRED QUIET IMPORTED_TARGET ${module})
  set(ENV{PKG_CONFIG_PATH} "${before}")

  add_library(${target} INTERFACE IMPORTED)
  target_link_libraries(${target} INTERFACE PkgConfig::_${module})
  target_compile_features(${target} INTERFACE cxx_std_20)
endfunction()

_scene_import(scene::core scene-core)
_scene_import(scene::scene scene)
