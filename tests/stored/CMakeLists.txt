if(NOT TARGET lua OR NOT TARGET machine)
  message(STATUS "The tests of stored files are skipped: they need the lua and machine plugins")
  return()
endif()

ebertan_test(stored stored_test.cpp PLUGINS)
target_compile_definitions(test_stored PRIVATE STORED="${CMAKE_CURRENT_SOURCE_DIR}")

add_executable(store_format store.cpp)
ebertan_own_target(store_format)
target_link_libraries(store_format PRIVATE Ebertan::core)
