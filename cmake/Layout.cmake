# Where things go. The build tree mirrors the installed one, and the library finds its plugins and config
# relative to its own file, so both trees run from any directory and can be moved.
include(GNUInstallDirs)

set(EBERTAN_PLUGIN_DIR ${CMAKE_INSTALL_LIBDIR}/ebertan/plugins)
set(EBERTAN_CONFIG_DIR ${CMAKE_INSTALL_DATADIR}/ebertan/config)
set(EBERTAN_STUDIO_DIR ${CMAKE_INSTALL_DATADIR}/ebertan/studio)
set(EBERTAN_CMAKE_DIR ${CMAKE_INSTALL_LIBDIR}/cmake/Ebertan)
if(WIN32 OR NOT EBERTAN_SHARED) # the core is beside the program, or inside it
  set(EBERTAN_CORE_DIR ${CMAKE_INSTALL_BINDIR})
else()
  set(EBERTAN_CORE_DIR ${CMAKE_INSTALL_LIBDIR})
endif()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${EBERTAN_PLUGIN_DIR} ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/ebertan)
if(CMAKE_HOST_WIN32)
  file(COPY config/ DESTINATION ${PROJECT_BINARY_DIR}/${EBERTAN_CONFIG_DIR})
else()
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/config ${PROJECT_BINARY_DIR}/${EBERTAN_CONFIG_DIR} SYMBOLIC)
endif()
install(DIRECTORY config/ DESTINATION ${EBERTAN_CONFIG_DIR})
install(DIRECTORY DESTINATION ${EBERTAN_PLUGIN_DIR})
