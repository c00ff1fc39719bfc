# ebertan_bundle(<program>)
#
# Each time that the program is linked, puts beside it all of Ebertan that it needs: the core if that is
# shared, and the folder `ebertan` with the shipped plugins and config. The whole can then be moved and shipped.
# If the program links Ebertan::studio by then, that and its page come too.
function(ebertan_bundle program)
  set(beside "$<TARGET_FILE_DIR:${program}>")
  get_target_property(libraries Ebertan::core EBERTAN_LIBRARIES)
  get_target_property(config Ebertan::core EBERTAN_CONFIG)
  add_custom_command(TARGET ${program} POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${libraries}" "${beside}/ebertan"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${config}" "${beside}/ebertan/config")
  _ebertan_bundle_library(${program} Ebertan::core)

  get_target_property(linked ${program} LINK_LIBRARIES)
  if("Ebertan::studio" IN_LIST linked)
    get_target_property(page Ebertan::studio EBERTAN_PAGE)
    add_custom_command(TARGET ${program} POST_BUILD VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E copy_directory "${page}" "${beside}/ebertan/studio")
    _ebertan_bundle_library(${program} Ebertan::studio)
  endif()
endfunction()

function(_ebertan_bundle_library program library)
  get_target_property(type ${library} TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    set(name "$<TARGET_FILE_NAME:${library}>")
    if(NOT WIN32)
      set(name "$<TARGET_SONAME_FILE_NAME:${library}>")
      set_property(TARGET ${program} APPEND PROPERTY BUILD_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
    endif()
    add_custom_command(TARGET ${program} POST_BUILD VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:${library}>" "$<TARGET_FILE_DIR:${program}>/${name}")
  endif()
endfunction()
