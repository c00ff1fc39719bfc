if(NOT TARGET ebertan_studio_command)
  return()
endif()
ebertan_add_subfolders()

if(TARGET ebertan_studio_server)
  find_package(nlohmann_json REQUIRED)
  ebertan_test(studio_server running_studio.cpp command_test.cpp files_test.cpp guards_test.cpp routes_test.cpp
    LINK nlohmann_json::nlohmann_json)
  add_dependencies(test_studio_server ebertan_cli)
  target_compile_definitions(test_studio_server PRIVATE EBERTAN_PROGRAM="$<TARGET_FILE:ebertan_cli>"
    BIN_DIR="${CMAKE_INSTALL_BINDIR}" CONFIG_DIR="${EBERTAN_CONFIG_DIR}" PAGE_DIR="${EBERTAN_STUDIO_DIR}"
    SHIPPED_CONFIG="${PROJECT_SOURCE_DIR}/config")
endif()

if(TARGET ebertan_studio)
  add_executable(studio_test_game game.cpp)
  ebertan_own_target(studio_test_game)
  target_link_libraries(studio_test_game PRIVATE Ebertan::studio)
  add_dependencies(studio_test_game ebertan_plugins)
  ebertan_build_into(studio_test_game ${CMAKE_INSTALL_BINDIR})
endif()

# In CI, what is missing is a failure.
if(NOT TARGET ebertan_studio_page)
  if(UNIX AND EBERTAN_WITH_STUDIO)
    add_test(NAME page_is_built COMMAND sh -c [[echo "No cpp-httplib, Node.js or npm"; test -z "$CI" && exit 77]])
    set_tests_properties(page_is_built PROPERTIES SKIP_RETURN_CODE 77)
  endif()
  return()
endif()

set(page ${PROJECT_SOURCE_DIR}/tools/studio/page)
file(GLOB page_tests CONFIGURE_DEPENDS ${page}/test/*.test.ts)
foreach(page_test IN LISTS page_tests)
  cmake_path(GET page_test STEM name)
  add_test(NAME page_${name} COMMAND ${EBERTAN_NODE} ${page}/run_test.js ${page_test})
  set_tests_properties(page_${name} PROPERTIES
    ENVIRONMENT EBERTAN_PROGRAM=$<TARGET_FILE:ebertan_cli> SKIP_RETURN_CODE 77 RESOURCE_LOCK browser TIMEOUT 600)
endforeach()
