add_library(ebertan_plugin_api INTERFACE)
add_library(Ebertan::plugin_api ALIAS ebertan_plugin_api)
set_target_properties(ebertan_plugin_api PROPERTIES EXPORT_NAME plugin_api)
target_include_directories(ebertan_plugin_api INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

include(cmake/EbertanPlugin.cmake)

install(TARGETS ebertan_plugin_api EXPORT EbertanTargets)
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES cmake/EbertanPlugin.cmake cmake/plugin.map DESTINATION ${EBERTAN_CMAKE_DIR})
