# ebertan_add_plugin(<name> <source>...)
#
# Builds <name>.so or <name>.dll: a library that exports only its entry symbol, can be unloaded, and
# computes the same floats on every machine.
function(ebertan_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE Ebertan::plugin_api)
  set_target_properties(${name} PROPERTIES
    PREFIX ""
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -ffp-contract=off)
  endif()
  if(MINGW)
    target_link_options(${name} PRIVATE -static) # or it would need MinGW's own DLLs beside the game
  elseif(APPLE)
    target_link_options(${name} PRIVATE "LINKER:-exported_symbol,_ebt_plugin")
  elseif(UNIX)
    # Hidden visibility leaves the standard library's unique symbols, which would pin the plugin in memory.
    target_link_options(${name} PRIVATE
      "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
    # A sanitizer's runtime belongs to the program, so its symbols are undefined in every library.
    if(NOT "${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}" MATCHES "-fsanitize")
      target_link_options(${name} PRIVATE "LINKER:-z,defs")
    endif()
  endif()
endfunction()
