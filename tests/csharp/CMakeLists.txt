if(NOT TARGET csharp)
  message(STATUS "The C# tests are skipped: the csharp plugin is not built")
  return()
endif()

find_package(Threads REQUIRED)
ebertan_test(csharp
  behaviour_test.cpp claims_test.cpp errors_test.cpp functions_test.cpp hosting_test.cpp main.cpp points_test.cpp
  reload_test.cpp saving_test.cpp snapshot_test.cpp story_test.cpp
  LINK Threads::Threads ebertan_bindings)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # it configures doctest
add_dependencies(test_csharp csharp patrol functions)
target_compile_definitions(test_csharp PRIVATE
  C_COMPILER="${CMAKE_C_COMPILER}"
  PLUGIN_HEADER="${PROJECT_SOURCE_DIR}/plugin_api/include/ebertan/plugin.h"
  TEST_SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}")

if(TARGET ebertan_cli)
  add_test(NAME csharp_installed
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/installed_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
  set_tests_properties(csharp_installed PROPERTIES RESOURCE_LOCK install_manifest)
endif()
