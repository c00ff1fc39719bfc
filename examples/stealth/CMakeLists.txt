# cmake -S . -B build -DCMAKE_PREFIX_PATH=<where Ebertan is installed> && cmake --build build
cmake_minimum_required(VERSION 3.22)
project(Stealth LANGUAGES CXX)

find_package(Ebertan REQUIRED)
add_executable(stealth main.cpp level.cpp thief.cpp watchman.cpp)
target_compile_features(stealth PRIVATE cxx_std_17)
target_link_libraries(stealth PRIVATE Ebertan::core Ebertan::studio)
