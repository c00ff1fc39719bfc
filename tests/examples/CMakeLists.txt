# Each example is a project of its own, which a POSIX shell builds against an installed copy. Most link the studio.
if(NOT UNIX OR NOT TARGET ebertan_studio)
  return()
endif()

# They are compiled here too, for the project's warnings and its linter.
file(GLOB sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/examples/game_loop/*.c ${PROJECT_SOURCE_DIR}/examples/stealth/*.cpp)
add_library(ebertan_examples OBJECT ${sources})
ebertan_own_target(ebertan_examples)
target_link_libraries(ebertan_examples PRIVATE Ebertan::studio)

set(examples game_loop stealth love)

find_package(box2d 2.4 QUIET)
if(TARGET box2d::box2d)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/box2d/*.cpp)
  add_library(ebertan_example_box2d OBJECT ${sources})
  ebertan_own_target(ebertan_example_box2d)
  target_link_libraries(ebertan_example_box2d PRIVATE Ebertan::studio box2d::box2d)
  list(APPEND examples box2d)
else()
  message(STATUS "The Box2D example is not tested: it needs Box2D 2.4")
endif()

find_path(EBERTAN_RECAST_INCLUDE Recast.h PATH_SUFFIXES recastnavigation)
find_library(EBERTAN_RECAST_LIBRARY Recast)
find_library(EBERTAN_DETOUR_LIBRARY Detour)
if(EBERTAN_RECAST_INCLUDE AND EBERTAN_RECAST_LIBRARY AND EBERTAN_DETOUR_LIBRARY)
  set(folder ${PROJECT_SOURCE_DIR}/examples/two_floors)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(ebertan_example_two_floors STATIC ${sources})
  ebertan_own_target(ebertan_example_two_floors)
  set_source_files_properties(${folder}/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # the test has its own
  target_include_directories(ebertan_example_two_floors INTERFACE ${PROJECT_SOURCE_DIR}/examples)
  target_include_directories(ebertan_example_two_floors SYSTEM PUBLIC ${EBERTAN_RECAST_INCLUDE})
  target_link_libraries(ebertan_example_two_floors
    PUBLIC Ebertan::studio ${EBERTAN_RECAST_LIBRARY} ${EBERTAN_DETOUR_LIBRARY})
  ebertan_test(navmeshes navmeshes_test.cpp PLUGINS LINK ebertan_example_two_floors)
  list(APPEND examples two_floors)
else()
  message(STATUS "The example of two floors is not tested: it needs Recast and Detour")
endif()

foreach(example IN LISTS examples)
  add_test(NAME example_${example}
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/example_test.sh ${example} ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
  set_tests_properties(example_${example} PROPERTIES RESOURCE_LOCK install_manifest TIMEOUT 600)
endforeach()

find_program(EBERTAN_LOVE love)
find_program(EBERTAN_XVFB_RUN xvfb-run)
if(NOT DEFINED ENV{CI} AND NOT (EBERTAN_LOVE AND EBERTAN_XVFB_RUN AND EBERTAN_lua_FOUND))
  message(STATUS "The LÖVE example is not tested: it needs love, xvfb-run and the lua plugin")
  set_tests_properties(example_love PROPERTIES DISABLED ON)
endif()
