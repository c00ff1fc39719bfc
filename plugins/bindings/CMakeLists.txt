add_library(ebertan_bindings INTERFACE)
target_include_directories(ebertan_bindings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(ebertan_bindings INTERFACE Ebertan::plugin_api)
