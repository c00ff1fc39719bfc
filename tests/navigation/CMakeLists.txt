ebertan_test(navigation changing_map_test.cpp crowd_test.cpp hooks_test.cpp queue_test.cpp)
if(NOT MSVC) # they check every NPC at every tick
  set_source_files_properties(changing_map_test.cpp crowd_test.cpp hooks_test.cpp queue_test.cpp
    PROPERTIES COMPILE_OPTIONS -O1)
endif()
