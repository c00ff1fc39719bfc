cmake_minimum_required(VERSION 3.22)
project(Reload LANGUAGES C CXX)

find_package(Ebertan REQUIRED)
ebertan_add_plugin(voice voice.cpp)
target_compile_features(voice PRIVATE cxx_std_17)
add_executable(reload reload.c)
target_link_libraries(reload PRIVATE Ebertan::core)
