# The settings of the project's own targets. Nothing here is global, so a parent project is left alone.

function(ebertan_own_target target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
    C_STANDARD 99 C_EXTENSIONS OFF
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT MSVC)
    # A fused multiply-add rounds differently, and the same seed must give the same world everywhere.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
      -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
      $<$<BOOL:${EBERTAN_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

add_custom_target(ebertan_plugins)

# ebertan_shipped_plugin(<name> <source>...)
function(ebertan_shipped_plugin name)
  ebertan_add_plugin(${name} ${ARGN})
  ebertan_own_target(${name})
  target_compile_definitions(${name} PRIVATE EBERTAN_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${EBERTAN_PLUGIN_DIR})
  add_dependencies(ebertan_plugins ${name})
  install(TARGETS ${name} LIBRARY DESTINATION ${EBERTAN_PLUGIN_DIR})
endfunction()

# Adds every subfolder that has a CMakeLists.txt.
function(ebertan_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()
