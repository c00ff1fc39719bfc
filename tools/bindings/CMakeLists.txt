# Not installed: it writes files from the tables of plugins/bindings, and those files are committed.
if(CMAKE_CROSSCOMPILING OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
find_package(fmt REQUIRED)

add_library(ebertan_binding_files STATIC
  agreement.cpp csharp_abi.cpp csharp_api.cpp files.cpp header.cpp lua_definitions.cpp reference.cpp notation.cpp)
ebertan_own_target(ebertan_binding_files)
target_include_directories(ebertan_binding_files PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ebertan_binding_files PUBLIC ebertan_bindings fmt::fmt)

add_executable(binding_writer main.cpp)
ebertan_own_target(binding_writer)
target_link_libraries(binding_writer PRIVATE ebertan_binding_files ebertan_whole_file)

add_custom_target(ebertan_generate_bindings COMMAND binding_writer ${PROJECT_SOURCE_DIR} VERBATIM)
add_dependencies(ebertan_generate ebertan_generate_bindings)
