# The add-on for Godot 4. It is put together in the build tree as it is installed and zipped.
set(EBERTAN_ADDON_DIR ${CMAKE_INSTALL_DATADIR}/ebertan/godot/addons/ebertan)

function(ebertan_find_godot why_not)
  if(NOT EBERTAN_GODOT AND NOT "$ENV{GODOT}" STREQUAL "")
    find_program(EBERTAN_GODOT $ENV{GODOT})
  endif()
  find_program(EBERTAN_GODOT NAMES godot godot4 DOC "Godot 4.6 or later, for the add-on")
  if(EBERTAN_GODOT)
    execute_process(COMMAND ${EBERTAN_GODOT} --headless --version OUTPUT_VARIABLE version ERROR_QUIET)
  endif()
  string(REGEX MATCH "[0-9]+\\.[0-9]+" version "${version}")
  if(NOT version OR version VERSION_LESS 4.6)
    set(${why_not} "Godot 4.6 or later is not on the path, nor named by GODOT" PARENT_SCOPE)
    unset(EBERTAN_GODOT CACHE)
  endif()
endfunction()

set(why_not "")
if(NOT EBERTAN_WITH_GODOT OR NOT EBERTAN_SHARED OR NOT EBERTAN_BUILD_PLUGINS)
  set(why_not "EBERTAN_WITH_GODOT, EBERTAN_SHARED or EBERTAN_BUILD_PLUGINS is off")
elseif(NOT CMAKE_SYSTEM_NAME MATCHES "^(Linux|Windows)$" OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  set(why_not "it is for Linux and Windows, on x86-64")
else()
  ebertan_find_godot(why_not)
endif()
if(why_not)
  message(STATUS "The Godot add-on is not built: ${why_not}")
  set(EBERTAN_WHY_NO_GODOT "${why_not}" PARENT_SCOPE)
  return()
endif()

set(interface ${CMAKE_CURRENT_BINARY_DIR}/interface)
if(${EBERTAN_GODOT} IS_NEWER_THAN ${interface}/gdextension_interface.h)
  file(MAKE_DIRECTORY ${interface})
  execute_process(COMMAND ${EBERTAN_GODOT} --headless --dump-gdextension-interface
    WORKING_DIRECTORY ${interface} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS extension/*.cpp)
add_library(ebertan_godot MODULE ${sources})
ebertan_own_target(ebertan_godot)
ebertan_export_only_the_api(ebertan_godot)
set_target_properties(ebertan_godot PROPERTIES PREFIX lib)
target_include_directories(ebertan_godot SYSTEM PRIVATE ${interface})
target_include_directories(ebertan_godot PRIVATE ${PROJECT_SOURCE_DIR}/tools/studio/include)
target_link_libraries(ebertan_godot PRIVATE Ebertan::core Boost::headers ${CMAKE_DL_LIBS})
if(MINGW)
  target_link_options(ebertan_godot PRIVATE -static) # or it would need MinGW's own DLLs beside the game
endif()

set(core_name $<TARGET_FILE_NAME:ebertan_core>)
set(studio_name libebertan_studio.dll)
if(NOT WIN32)
  set(core_name $<TARGET_SONAME_FILE_NAME:ebertan_core>)
  set(studio_name libebertan_studio.so)
endif()
target_compile_definitions(ebertan_godot PRIVATE BOOST_DLL_USE_STD_FS EBERTAN_STUDIO_FILE="${studio_name}")

# C# is left out, as it needs .NET on the player's machine.
get_target_property(plugins ebertan_plugins MANUALLY_ADDED_DEPENDENCIES)
list(FILTER plugins EXCLUDE REGEX "csharp$")
list(TRANSFORM plugins REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE plugin_files)
set(parts ebertan_godot ${plugins})
set(studio_file "")
if(TARGET ebertan_studio)
  set(studio_file $<TARGET_FILE:ebertan_studio>)
  list(APPEND parts ebertan_studio)
endif()
if(NOT WIN32)
  # The add-on's copies get their own RPATH, so these need room for one. Unlike a RUNPATH, it also finds
  # the libraries that their libraries need.
  set_property(TARGET ${parts} APPEND PROPERTY BUILD_RPATH $ORIGIN/../..)
  set_property(TARGET ${parts} APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME} platform)
set(addon ${PROJECT_BINARY_DIR}/${EBERTAN_ADDON_DIR})
configure_file(Assemble.cmake.in Assemble.cmake.in @ONLY)
file(GENERATE OUTPUT Assemble-$<CONFIG>.cmake INPUT ${CMAKE_CURRENT_BINARY_DIR}/Assemble.cmake.in)
file(GLOB_RECURSE files CONFIGURE_DEPENDS addon/* ${PROJECT_SOURCE_DIR}/config/* ${PROJECT_SOURCE_DIR}/tools/studio/page/src/*)
add_custom_command(OUTPUT ${addon}/plugin.cfg VERBATIM
  COMMAND ${CMAKE_COMMAND} -P Assemble-$<CONFIG>.cmake
  DEPENDS ebertan_core ${parts} $<TARGET_NAME_IF_EXISTS:ebertan_studio_page> ${files} ${CMAKE_CURRENT_BINARY_DIR}/Assemble.cmake.in
  COMMENT "Putting the Godot add-on together")
add_custom_target(ebertan_godot_addon ALL DEPENDS ${addon}/plugin.cfg)
install(DIRECTORY ${addon}/ DESTINATION ${EBERTAN_ADDON_DIR} USE_SOURCE_PERMISSIONS OPTIONAL)

set(zip ${PROJECT_BINARY_DIR}/packages/ebertan-godot-${PROJECT_VERSION}-${platform}.zip)
add_custom_target(ebertan_godot_zip VERBATIM
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/packages
  COMMAND ${CMAKE_COMMAND} -E chdir ${addon}/../.. ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip addons/ebertan
  COMMENT "Packing ${zip}")
add_dependencies(ebertan_godot_zip ebertan_godot_addon)
set(EBERTAN_ADDON ${addon} PARENT_SCOPE)
