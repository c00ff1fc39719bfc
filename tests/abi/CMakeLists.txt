if(NOT EBERTAN_BUILD_PLUGINS)
  return()
endif()

ebertan_test(abi cpp_headers_test.cpp host_api_test.cpp plugin_abi_test.cpp PLUGINS)
target_compile_definitions(test_abi PRIVATE NEWER_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")

# plugin.h as a later release might have it: every struct that starts with its size has grown.
set(header ${PROJECT_SOURCE_DIR}/plugin_api/include/ebertan/plugin.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} today)
string(REGEX REPLACE "({\n    uint32_t size;[^}]*)}" "\\1    uint64_t later[3];\n}" newer "${today}")
if(newer STREQUAL today)
  message(FATAL_ERROR "No struct of plugin.h was found to grow")
endif()
file(CONFIGURE OUTPUT newer/ebertan/plugin.h CONTENT "@newer@" @ONLY)

foreach(name IN ITEMS basic_fsm functions patrol)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugins/${name}/*.cpp)
  ebertan_add_plugin(newer_${name} ${sources})
  set_target_properties(newer_${name} PROPERTIES CXX_STANDARD 20 UNITY_BUILD ON EXPORT_COMPILE_COMMANDS OFF)
  ebertan_build_into(newer_${name} tests/abi/plugins)
  target_include_directories(newer_${name} BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/newer)
  target_compile_definitions(newer_${name} PRIVATE EBERTAN_VERSION="newer")
  target_compile_options(newer_${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
  add_dependencies(test_abi newer_${name})
endforeach()
target_link_libraries(newer_functions PRIVATE ebertan_basics)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_program(EBERTAN_CLANG NAMES clang clang-19)
  add_test(NAME abi_headers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/headers.sh ${PROJECT_SOURCE_DIR}
    ${CMAKE_C_COMPILER} $<$<BOOL:${EBERTAN_CLANG}>:${EBERTAN_CLANG}> COMMAND_EXPAND_LISTS)
  if(EBERTAN_SHARED)
    add_test(NAME abi_exports COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh ${PROJECT_SOURCE_DIR}/core/include
      $<TARGET_FILE:ebertan_core> ${PROJECT_BINARY_DIR}/${EBERTAN_PLUGIN_DIR})
  endif()
endif()
