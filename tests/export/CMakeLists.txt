if(NOT TARGET ebertan_cli_parts OR NOT TARGET machine)
  return()
endif()

ebertan_add_plugin(awkward awkward.cpp)
ebertan_own_target(awkward)
set_target_properties(awkward PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/awkward)

ebertan_test(export random_machine.cpp review_test.cpp twins_test.cpp LINK ebertan_cli_parts ebertan_logic
  PLUGINS)
add_dependencies(test_export awkward)
target_compile_definitions(test_export PRIVATE
  AWKWARD_FOLDER="$<TARGET_FILE_DIR:awkward>" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  HAS_LUA=$<TARGET_EXISTS:lua> HAS_LUAJIT=$<TARGET_EXISTS:luajit>)

find_program(EBERTAN_LUACHECK luacheck)
if(EBERTAN_LUACHECK AND UNIX)
  target_compile_definitions(test_export PRIVATE LUACHECK="${EBERTAN_LUACHECK}")
endif()
