# Not installed: it makes the files of config/maps, which are committed.
if((CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR) OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
find_package(PNG REQUIRED)

add_library(ebertan_landscape STATIC lake.cpp land_cover.cpp landscape.cpp noise.cpp)
ebertan_own_target(ebertan_landscape)
target_include_directories(ebertan_landscape PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(map_maker main.cpp)
ebertan_own_target(map_maker)
target_link_libraries(map_maker PRIVATE ebertan_landscape ebertan_whole_file PNG::PNG)
