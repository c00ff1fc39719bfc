ebertan_test(coarse_paths coarse_paths_test.cpp portals_test.cpp short_paths_test.cpp LINK ebertan_internal)
if(NOT MSVC)
  set_source_files_properties(coarse_paths_test.cpp portals_test.cpp PROPERTIES COMPILE_OPTIONS -O1) # its plain searches are slow
endif()
