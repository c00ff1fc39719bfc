set(fixtures ${CMAKE_CURRENT_BINARY_DIR}/fixtures)
ebertan_test(persistence forged_test.cpp history_test.cpp recording_test.cpp reload_test.cpp revision_test.cpp save_test.cpp
  snapshot_test.cpp standing_alone_test.cpp LINK ebertan_internal PLUGINS)
target_compile_definitions(test_persistence PRIVATE
  FIXTURES="${fixtures}" LIBRARY_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}" $<$<TARGET_EXISTS:lua>:HAS_LUA>
  $<$<TARGET_EXISTS:luajit>:HAS_LUAJIT>)

# One plugin, in four editions.
foreach(edition 1 2 3 4)
  ebertan_add_plugin(counter${edition} counter/counter.cpp)
  ebertan_own_target(counter${edition})
  target_compile_definitions(counter${edition} PRIVATE EDITION=${edition})
  set_target_properties(counter${edition} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${fixtures})
  add_dependencies(test_persistence counter${edition})
endforeach()
