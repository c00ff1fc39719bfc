# One small plugin, built sound and with each of several faults.
set(fixtures ${CMAKE_CURRENT_BINARY_DIR}/fixtures)
ebertan_test(loading loading_test.cpp PLUGINS)
target_compile_definitions(test_loading PRIVATE
  FIXTURES="${fixtures}" LIBRARY_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}")

foreach(kind SOUND TWIN NO_ENTRY NEWER_ABI NO_THINK MISSING_SYMBOL)
  string(TOLOWER ${kind} name)
  add_library(fixture_${name} MODULE fixture.c)
  ebertan_own_target(fixture_${name})
  target_link_libraries(fixture_${name} PRIVATE Ebertan::plugin_api)
  target_compile_definitions(fixture_${name} PRIVATE FIXTURE_${kind})
  set_target_properties(fixture_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${fixtures})
  add_dependencies(test_loading fixture_${name})
endforeach()
