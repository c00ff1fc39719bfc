if(NOT TARGET lua)
  message(STATUS "The crowd's tests are skipped: the lua plugin is not built")
  return()
endif()

find_package(Threads REQUIRED)
ebertan_test(crowd mixed_crowd.cpp pool.cpp threads_test.cpp PLUGINS LINK Threads::Threads)
set(suites test_crowd)

# These replace operator new, for the core and the plugins too, which takes ELF's way of finding symbols.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  ebertan_test(memory churn_test.cpp heap.cpp mixed_crowd.cpp refusal_test.cpp starving_test.cpp steady_test.cpp
    PLUGINS)
  set_target_properties(test_memory PROPERTIES ENABLE_EXPORTS ON)
  list(APPEND suites test_memory)
endif()

foreach(suite IN LISTS suites)
  target_compile_definitions(${suite} PRIVATE SHIPPED_CROWD="${PROJECT_SOURCE_DIR}/config/crowd.xml"
    ROAMER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/roamer.lua"
    SECOND_ENGINE="$<IF:$<TARGET_EXISTS:luajit>,luajit,lua>")
endforeach()
