# cmake -S . -B build -DCMAKE_PREFIX_PATH=<where Ebertan is installed> && cmake --build build
cmake_minimum_required(VERSION 3.22)
project(Greeter LANGUAGES C)

find_package(Ebertan REQUIRED)
ebertan_add_plugin(greeter greeter.c)
