# Makes the target Ebertan::utf8proc, in the folder that includes this. Only the newest utf8proc has CMake files.
if(NOT TARGET Ebertan::utf8proc)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
  find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
  add_library(Ebertan::utf8proc UNKNOWN IMPORTED)
  # With this definition its header asks for no DLL, and links with either kind of library.
  set_target_properties(Ebertan::utf8proc PROPERTIES IMPORTED_LOCATION "${UTF8PROC_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${UTF8PROC_INCLUDE_DIR}" INTERFACE_COMPILE_DEFINITIONS UTF8PROC_STATIC)
endif()
