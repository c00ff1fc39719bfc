# These tests start the real program through a POSIX shell.
if(NOT TARGET ebertan_cli OR NOT UNIX)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)

ebertan_add_plugin(unruly unruly.cpp)
ebertan_own_target(unruly)
set_target_properties(unruly PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins)

ebertan_test(cli commands_test.cpp LINK nlohmann_json::nlohmann_json PNG::PNG)
add_dependencies(test_cli ebertan_cli unruly)
target_compile_definitions(test_cli PRIVATE
  EBERTAN_PROGRAM="$<TARGET_FILE:ebertan_cli>" UNRULY_FOLDER="$<TARGET_FILE_DIR:unruly>")

find_program(EBERTAN_CLANG NAMES clang clang-19)
foreach(language IN ITEMS cpp c)
  add_test(NAME installed_${language}_plugin
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${language} ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
      ${PROJECT_SOURCE_DIR}/examples/c_plugin ${EBERTAN_CLANG})
  set_tests_properties(installed_${language}_plugin PROPERTIES RESOURCE_LOCK install_manifest)
endforeach()
if(NOT EBERTAN_CLANG)
  set_tests_properties(installed_c_plugin PROPERTIES DISABLED ON)
endif()
