if(NOT EBERTAN_ADDON OR NOT UNIX OR NOT TARGET ebertan_cli)
  add_test(NAME godot COMMAND ${CMAKE_COMMAND} -E echo "Skipped, as the add-on is not built: ${EBERTAN_WHY_NO_GODOT}")
  set_tests_properties(godot PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

ebertan_add_plugin(godot_test_plugin plugin.cpp)
ebertan_own_target(godot_test_plugin)

add_test(NAME godot COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh
  ${EBERTAN_GODOT} ${EBERTAN_ADDON} $<TARGET_FILE:ebertan_cli> $<TARGET_FILE:godot_test_plugin>)
set_tests_properties(godot PROPERTIES TIMEOUT 600)
