# A game with the studio attached, and bundled.
cmake_minimum_required(VERSION 3.22)
project(Attached LANGUAGES C)

find_package(Ebertan REQUIRED)
add_executable(attached attached.c)
set_target_properties(attached PROPERTIES RUNTIME_OUTPUT_DIRECTORY bundle)
target_link_libraries(attached PRIVATE Ebertan::studio)
ebertan_bundle(attached)
