# Not installed: it writes the schema and the manual's tables from the descriptions, and those files are committed.
if(CMAKE_CROSSCOMPILING OR NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
find_package(fmt REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/TinyXml2.cmake)

set(plugins ${PROJECT_SOURCE_DIR}/plugins)
add_library(ebertan_xml_reference STATIC files.cpp schema.cpp tables.cpp wording.cpp
  ${plugins}/basic_fsm/description.cpp ${plugins}/villager/description.cpp)
ebertan_own_target(ebertan_xml_reference)
target_include_directories(ebertan_xml_reference PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(ebertan_xml_reference PUBLIC Ebertan::plugin_api
  PRIVATE ebertan_internal ebertan_logic fmt::fmt tinyxml2::tinyxml2)

add_executable(xml_reference_writer main.cpp)
ebertan_own_target(xml_reference_writer)
target_link_libraries(xml_reference_writer PRIVATE ebertan_xml_reference ebertan_whole_file)

add_custom_target(ebertan_generate_xml_reference COMMAND xml_reference_writer ${PROJECT_SOURCE_DIR} VERBATIM)
add_dependencies(ebertan_generate ebertan_generate_xml_reference)
