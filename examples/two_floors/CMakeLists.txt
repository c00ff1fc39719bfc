# cmake -S . -B build -DCMAKE_PREFIX_PATH=<where Ebertan is installed> && cmake --build build
cmake_minimum_required(VERSION 3.22)
project(TwoFloors LANGUAGES CXX)

find_package(Ebertan REQUIRED)

# Debian's librecast-dev comes with no file for find_package.
find_path(RECAST_INCLUDE Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

add_executable(two_floors main.cpp engine.cpp geometry.cpp level.cpp navmesh.cpp picture.cpp)
target_compile_features(two_floors PRIVATE cxx_std_20)
target_include_directories(two_floors SYSTEM PRIVATE ${RECAST_INCLUDE})
target_link_libraries(two_floors PRIVATE Ebertan::core Ebertan::studio ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
