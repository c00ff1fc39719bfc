# cmake -S . -B build -DCMAKE_PREFIX_PATH=<where Ebertan is installed> && cmake --build build
cmake_minimum_required(VERSION 3.22)
project(GameLoop LANGUAGES C)

find_package(Ebertan REQUIRED)
add_executable(game_loop game_loop.c)
target_link_libraries(game_loop PRIVATE Ebertan::core)
