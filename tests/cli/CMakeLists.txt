# These tests start the real program through a POSIX shell.
if(NOT TARGET ebertan_cli OR NOT UNIX)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/TinyXml2.cmake)

ebertan_add_plugin(unruly unruly.cpp)
ebertan_add_plugin(impostor impostor/impostor.cpp)
ebertan_add_plugin(vandal vandal/vandal.cpp)
# What `ebertan new plugin Timid` writes.
set(NAME Timid)
configure_file(${PROJECT_SOURCE_DIR}/tools/cli/templates/plugin/behaviour.cpp.in timid.cpp @ONLY)
ebertan_add_plugin(timid ${CMAKE_CURRENT_BINARY_DIR}/timid.cpp)
set_target_properties(timid PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/timid)
foreach(plugin IN ITEMS unruly impostor vandal)
  ebertan_own_target(${plugin})
  set_target_properties(${plugin} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${plugin})
endforeach()

ebertan_test(cli commands_test.cpp LINK nlohmann_json::nlohmann_json PNG::PNG)
ebertan_test(map_flags map_flags_test.cpp LINK nlohmann_json::nlohmann_json)
ebertan_test(measuring measuring_test.cpp LINK nlohmann_json::nlohmann_json)
ebertan_test(tale tale_test.cpp LINK nlohmann_json::nlohmann_json PNG::PNG)
ebertan_test(continuing continuing_test.cpp LINK nlohmann_json::nlohmann_json)
ebertan_test(check check_test.cpp export_test.cpp LINK nlohmann_json::nlohmann_json)
ebertan_test(faults faults_test.cpp LINK nlohmann_json::nlohmann_json)
ebertan_test(profile profile_test.cpp LINK ebertan_cli_parts nlohmann_json::nlohmann_json)
ebertan_test(figures figure_test.cpp LINK ebertan_cli_parts)
ebertan_test(cli_motion motion_test.cpp LINK ebertan_cli_parts nlohmann_json::nlohmann_json PNG::PNG)
ebertan_test(users_text users_text_test.cpp LINK nlohmann_json::nlohmann_json tinyxml2::tinyxml2)
ebertan_test(cli_trees trees_test.cpp LINK nlohmann_json::nlohmann_json tinyxml2::tinyxml2)
ebertan_test(mistakes mistakes_test.cpp outputs_test.cpp templates_test.cpp LINK nlohmann_json::nlohmann_json PNG::PNG)
add_dependencies(test_mistakes timid)
target_compile_definitions(test_mistakes PRIVATE TIMID_FOLDER="$<TARGET_FILE_DIR:timid>")
foreach(suite IN ITEMS test_cli test_map_flags test_measuring test_tale test_continuing test_check test_profile
    test_faults test_users_text test_mistakes test_cli_motion test_cli_trees)
  add_dependencies(${suite} ebertan_cli unruly impostor vandal)
  target_include_directories(${suite} PRIVATE ${PROJECT_SOURCE_DIR}/tools/cli)
  target_compile_definitions(${suite} PRIVATE EBERTAN_PROGRAM="$<TARGET_FILE:ebertan_cli>"
    UNRULY_FOLDER="$<TARGET_FILE_DIR:unruly>" IMPOSTOR_FOLDER="$<TARGET_FILE_DIR:impostor>"
    VANDAL_FILE="$<TARGET_FILE:vandal>" SHIPPED_CONFIG="${PROJECT_SOURCE_DIR}/config")
endforeach()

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
