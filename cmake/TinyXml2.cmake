# Makes the target tinyxml2::tinyxml2, in the folder that includes this.
find_package(tinyxml2 QUIET)
if(NOT tinyxml2_FOUND) # some distributions package it without its CMake files
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(tinyxml2 REQUIRED IMPORTED_TARGET tinyxml2)
  add_library(tinyxml2::tinyxml2 ALIAS PkgConfig::tinyxml2)
endif()
