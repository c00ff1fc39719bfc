# Whoever compiles the basic functions in knows the registered ones by this mark, which any edit of them changes.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS basics.hpp)
file(READ basics.hpp basics)
string(SHA1 mark "${PROJECT_VERSION}${basics}")
string(SUBSTRING ${mark} 0 15 mark)

add_library(ebertan_basics INTERFACE)
target_include_directories(ebertan_basics INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_compile_definitions(ebertan_basics INTERFACE EBERTAN_BASICS_MARK=0x${mark})

ebertan_shipped_plugin(functions functions.cpp claims.cpp conduct.cpp lasting.cpp leash.cpp news.cpp others.cpp
  abilities.cpp boards.cpp places.cpp squads.cpp)
foreach(target IN LISTS plugin_targets)
  target_link_libraries(${target} PRIVATE ebertan_basics)
endforeach()
