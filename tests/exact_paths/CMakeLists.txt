ebertan_test(exact_paths exact_search_test.cpp LINK ebertan_internal)
if(NOT MSVC)
  set_source_files_properties(exact_search_test.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()
