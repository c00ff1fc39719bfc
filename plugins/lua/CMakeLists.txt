if(NOT EBERTAN_WITH_LUA)
  message(STATUS "The Lua plugins are not built: EBERTAN_WITH_LUA is off")
  return()
endif()

find_package(PkgConfig QUIET)

# Writes the C++ file that holds these Lua files as the modules of the runtime.
function(ebertan_embed_modules output)
  set(modules "")
  foreach(file IN LISTS ARGN)
    get_filename_component(name ${file} NAME_WE)
    file(READ ${file} source)
    string(APPEND modules "        Module{\"${name}\", R\"module(${source})module\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  configure_file(modules.cpp.in ${output} @ONLY)
endfunction()

# ebertan_lua_plugin(<engine> <pkg-config name>...)
#
# The shared sources, with those of the folder <engine>.
function(ebertan_lua_plugin engine)
  if(PKG_CONFIG_FOUND)
    pkg_search_module(EBERTAN_${engine} QUIET IMPORTED_TARGET ${ARGN})
  endif()
  if(NOT EBERTAN_${engine}_FOUND OR EBERTAN_${engine}_VERSION VERSION_GREATER_EQUAL 5.5) # a plain `lua` may be any
    message(STATUS "The ${engine} plugin is not built: pkg-config finds no ${ARGV1}")
    return()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${engine}/*.cpp)
  file(GLOB_RECURSE modules CONFIGURE_DEPENDS runtime/*.lua ${engine}/*.lua)
  ebertan_embed_modules(${engine}_modules.cpp ${modules})
  ebertan_shipped_plugin(${engine} ${sources} ${CMAKE_CURRENT_BINARY_DIR}/${engine}_modules.cpp)
  foreach(target IN LISTS plugin_targets)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
      target_compile_options(${target} PRIVATE -fno-plt) # a think makes many small calls to the engine
    endif()
    target_link_libraries(${target} PRIVATE PkgConfig::EBERTAN_${engine} ebertan_accents ebertan_basics
      ebertan_bindings)
  endforeach()
  if(TARGET ebertan_linked_${engine})
    target_link_libraries(ebertan_behaviours PRIVATE
      "$<BUILD_INTERFACE:${EBERTAN_${engine}_LINK_LIBRARIES}>" "$<INSTALL_INTERFACE:${EBERTAN_${engine}_LIBRARIES}>")
    set_property(TARGET ebertan_behaviours APPEND PROPERTY EBERTAN_PC_REQUIRES ${EBERTAN_${engine}_MODULE_NAME})
  endif()
endfunction()

ebertan_lua_plugin(lua lua5.4 lua-5.4 lua54 lua>=5.4)
ebertan_lua_plugin(luajit luajit)
