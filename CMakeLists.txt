cmake_minimum_required(VERSION 3.22)
project(Ebertan VERSION 0.1.0 DESCRIPTION "A runtime for game NPCs" LANGUAGES C CXX)

option(EBERTAN_BUILD_TOOLS "Build the command line" ON)
option(EBERTAN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(EBERTAN_WITH_LUA "Build the Lua plugins, for whichever of Lua 5.4 and LuaJIT is found" ON)
option(EBERTAN_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Layout.cmake)
include(cmake/Targets.cmake)

add_subdirectory(plugin_api)
add_subdirectory(core)
add_subdirectory(plugins)
if(EBERTAN_BUILD_TOOLS)
  add_subdirectory(tools)
endif()
if(EBERTAN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Package.cmake)
