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
  lines_test.cpp points_test.cpp services_test.cpp sharing_test.cpp state_files_test.cpp state_tables_test.cpp
  twins_test.cpp
  LINK ebertan_bindings PLUGINS)
ebertan_test(lua_saving saving/libraries_test.cpp saving/reloading_test.cpp saving/routines_test.cpp
  saving/saving_test.cpp saving/snapshot_test.cpp
  LINK ebertan_internal PLUGINS)
target_compile_definitions(test_lua_saving PRIVATE LIBRARIES="${CMAKE_CURRENT_SOURCE_DIR}/saving/libraries")
find_package(Threads REQUIRED)
ebertan_test(lua_actions actions/machines_test.cpp actions/steps_test.cpp ../crowd/pool.cpp
  LINK Threads::Threads PLUGINS)
set(tests lua lua_saving lua_actions)

# Plain Lua 5.4 makes up random cases, and says what each must give.
if(TARGET lua)
  find_package(PkgConfig REQUIRED)
  pkg_search_module(plain_lua REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
  add_executable(plain_lua differential/plain_lua.cpp)
  ebertan_own_target(plain_lua)
  target_link_libraries(plain_lua PRIVATE PkgConfig::plain_lua)
  set(cases "")
  foreach(kind IN ITEMS expressions programs)
    add_custom_command(OUTPUT ${kind}.lua ${kind}.txt
      COMMAND plain_lua ${CMAKE_CURRENT_SOURCE_DIR}/differential/${kind}.lua ${CMAKE_CURRENT_BINARY_DIR}/${kind}
      DEPENDS plain_lua differential/${kind}.lua)
    list(APPEND cases ${CMAKE_CURRENT_BINARY_DIR}/${kind}.txt)
  endforeach()
  ebertan_test(lua_differential differential/differential_test.cpp ${cases} PLUGINS)
  target_compile_definitions(test_lua_differential PRIVATE CASES="${CMAKE_CURRENT_BINARY_DIR}")
  # Few machines have a German locale installed, but most have its source.
  find_program(EBERTAN_LOCALEDEF localedef)
  set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
  if(EBERTAN_LOCALEDEF AND EXISTS /usr/share/i18n/locales/de_DE AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT ${locales}/de_DE.UTF-8/LC_COLLATE
      COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
      COMMAND ${EBERTAN_LOCALEDEF} -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
    target_sources(test_lua_differential PRIVATE ${locales}/de_DE.UTF-8/LC_COLLATE)
    target_compile_definitions(test_lua_differential PRIVATE LOCALES="${locales}")
  endif()
  list(APPEND tests lua_differential)
endif()

list(JOIN engines "," engines)
foreach(test IN LISTS tests)
  target_compile_definitions(test_${test} PRIVATE EBERTAN_LUA_ENGINES=${engines})
endforeach()
