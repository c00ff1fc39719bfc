find_program(EBERTAN_BASH bash NO_CMAKE_FIND_ROOT_PATH)
if(NOT UNIX OR NOT EBERTAN_BASH)
  return()
endif()

add_test(NAME links COMMAND ${EBERTAN_BASH} ${CMAKE_CURRENT_SOURCE_DIR}/links_test.sh ${PROJECT_SOURCE_DIR})

if(CMAKE_CROSSCOMPILING OR NOT EBERTAN_SHARED OR NOT TARGET ebertan_cli OR NOT TARGET lua)
  message(STATUS "The tutorial and the recipes are not tested: they need the command line, a shared core and Lua 5.4")
  return()
endif()

# The presets for the sanitizers leave out the tests whose names start with installed_.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME installed_manual_setup COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
add_test(NAME installed_manual_cleanup COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
set_tests_properties(installed_manual_setup PROPERTIES FIXTURES_SETUP manual RESOURCE_LOCK install_manifest)
set_tests_properties(installed_manual_cleanup PROPERTIES FIXTURES_CLEANUP manual)

function(test_page name file)
  add_test(NAME installed_manual_${name}
    COMMAND ${EBERTAN_BASH} ${CMAKE_CURRENT_SOURCE_DIR}/page_test.sh ${PROJECT_SOURCE_DIR}/${file} ${prefix}
      ${CMAKE_COMMAND} ${ARGN})
  set_tests_properties(installed_manual_${name} PROPERTIES FIXTURES_REQUIRED manual TIMEOUT 600)
endfunction()

test_page(readme README.md "Drop in a plugin")
test_page(tutorial docs/tutorial.md)
test_page(recipes docs/recipes.md)
