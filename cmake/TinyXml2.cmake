# Makes the target tinyxml2::tinyxml2, in the folder that includes this.
if(NOT TARGET tinyxml2::tinyxml2)
  find_package(tinyxml2 QUIET)
endif()
if(NOT TARGET tinyxml2::tinyxml2) # some distributions package it without its CMake files
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(tinyxml2 REQUIRED IMPORTED_TARGET tinyxml2)
  add_library(tinyxml2::tinyxml2 INTERFACE IMPORTED)
  target_link_libraries(tinyxml2::tinyxml2 INTERFACE PkgConfig::tinyxml2)
endif()
