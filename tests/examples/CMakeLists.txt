# Each example is a project of its own, which a POSIX shell builds against an installed copy.
if(NOT UNIX)
  return()
endif()

# They are compiled here too, for the project's warnings and its linter.
file(GLOB sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/examples/game_loop/*.c ${PROJECT_SOURCE_DIR}/examples/stealth/*.cpp)
add_library(ebertan_examples OBJECT ${sources})
ebertan_own_target(ebertan_examples)
target_link_libraries(ebertan_examples PRIVATE Ebertan::core)

foreach(example IN ITEMS game_loop stealth love)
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
