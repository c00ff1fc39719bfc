file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB api CONFIGURE_DEPENDS api/*.cpp)
list(REMOVE_ITEM sources ${api})
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_iconv\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
endif()
target_sources(ebertan_internal PRIVATE ${sources})
target_sources(ebertan_core PRIVATE ${api})
if(MINGW) # unoptimised, its templates and the rest of its folder would be more than an object file can name
  set_source_files_properties(persistence/snapshot.cpp TARGET_DIRECTORY ebertan_internal
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
