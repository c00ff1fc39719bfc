# Makes the target Ebertan::zstd, in the folder that includes this. Not every system has Zstandard's own CMake files.
if(NOT TARGET Ebertan::zstd)
  find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
  find_library(ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
  add_library(Ebertan::zstd UNKNOWN IMPORTED)
  set_target_properties(Ebertan::zstd PROPERTIES
    IMPORTED_LOCATION "${ZSTD_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${ZSTD_INCLUDE_DIR}")
endif()
