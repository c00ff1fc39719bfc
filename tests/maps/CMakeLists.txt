find_package(PNG REQUIRED)

ebertan_test(maps bmp_test.cpp map_files.cpp options_test.cpp png_test.cpp public_files_test.cpp raw_test.cpp
  text_test.cpp LINK ebertan_internal PNG::PNG)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(test_maps PRIVATE memory_test.cpp ../crowd/heap.cpp)
endif()
