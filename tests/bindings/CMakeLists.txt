if(NOT TARGET ebertan_binding_files)
  return()
endif()

ebertan_test(bindings bindings_test.cpp LINK ebertan_binding_files)
target_compile_definitions(test_bindings PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
