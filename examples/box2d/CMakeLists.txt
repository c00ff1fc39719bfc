# cmake -S . -B build -DCMAKE_PREFIX_PATH=<where Ebertan is installed> && cmake --build build
cmake_minimum_required(VERSION 3.22)
project(Box2DCastle LANGUAGES CXX)

find_package(Ebertan REQUIRED)
find_package(box2d 2.4 REQUIRED) # Debian's libbox2d-dev
add_executable(box2d main.cpp level.cpp physics.cpp picture.cpp)
target_compile_features(box2d PRIVATE cxx_std_20)
target_link_libraries(box2d PRIVATE Ebertan::core Ebertan::studio box2d::box2d)
