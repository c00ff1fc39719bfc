# These tests start xmllint and the real program through a POSIX shell.
if(NOT TARGET ebertan_cli OR NOT TARGET ebertan_xml_reference OR NOT UNIX)
  return()
endif()

find_package(nlohmann_json REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/TinyXml2.cmake)

ebertan_test(schema description_test.cpp validation_test.cpp PLUGINS
  LINK ebertan_xml_reference nlohmann_json::nlohmann_json tinyxml2::tinyxml2)
add_dependencies(test_schema ebertan_cli)
target_compile_definitions(test_schema PRIVATE EBERTAN_PROGRAM="$<TARGET_FILE:ebertan_cli>"
  PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" HAS_LUA=$<TARGET_EXISTS:lua>)
