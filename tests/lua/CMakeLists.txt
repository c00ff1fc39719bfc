set(engines "")
foreach(engine IN ITEMS lua luajit)
  if(TARGET ${engine})
    list(APPEND engines \"${engine}\")
  endif()
endforeach()
if(NOT engines)
  message(STATUS "The Lua tests are skipped: neither Lua plugin is built")
  return()
endif()

ebertan_test(lua direct_test.cpp errors_test.cpp functions_test.cpp guards_test.cpp hooks_test.cpp library_test.cpp
  points_test.cpp services_test.cpp sharing_test.cpp state_files_test.cpp state_tables_test.cpp twins_test.cpp
  LINK ebertan_bindings PLUGINS)
ebertan_test(lua_saving saving/reloading_test.cpp saving/saving_test.cpp saving/snapshot_test.cpp
  LINK ebertan_internal PLUGINS)
find_package(Threads REQUIRED)
ebertan_test(lua_actions actions/machines_test.cpp actions/steps_test.cpp ../crowd/pool.cpp
  LINK Threads::Threads PLUGINS)
list(JOIN engines "," engines)
foreach(test IN ITEMS lua lua_saving lua_actions)
  target_compile_definitions(test_${test} PRIVATE EBERTAN_LUA_ENGINES=${engines})
endforeach()
