if(NOT TARGET lua OR NOT TARGET machine)
  message(STATUS "The tests of version 1 are skipped: they need the lua and machine plugins")
  return()
endif()

set(other_engines $<$<TARGET_EXISTS:luajit>:luajit:patrol_tables.lua> $<$<TARGET_EXISTS:csharp>:patrol.cs>)

# `binary` stands for a program that was built then, and `source` for one that is built again now.
foreach(form IN ITEMS binary source)
  set(plugin version1_plugin_${form})
  set(game version1_game_${form})
  ebertan_add_plugin(${plugin} plugin.cpp)
  add_executable(${game} game.cpp)
  target_link_libraries(${game} PRIVATE Ebertan::core)
  add_dependencies(${game} ${plugin} ebertan_plugins)
  foreach(target IN ITEMS ${plugin} ${game})
    set_target_properties(${target} PROPERTIES CXX_STANDARD 17)
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    if(form STREQUAL binary)
      target_include_directories(${target} BEFORE PRIVATE include)
    endif()
  endforeach()
  foreach(job IN ITEMS play load replay)
    add_test(NAME version1_${form}_${job} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
      COMMAND ${game} ${job} $<TARGET_FILE:${plugin}> "${other_engines}" COMMAND_EXPAND_LISTS)
  endforeach()
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME version1_headers COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/../abi/appended.sh ${CMAKE_C_COMPILER}
    ${CMAKE_CURRENT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/core/include ${PROJECT_SOURCE_DIR}/plugin_api/include)
  if(TARGET ebertan_cli)
    add_test(NAME version1_flags COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/../abi/flags.sh $<TARGET_FILE:ebertan_cli>
      ${CMAKE_CURRENT_SOURCE_DIR}/flags.txt)
  endif()
endif()
