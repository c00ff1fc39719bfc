find_package(nlohmann_json REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/TinyXml2.cmake)

ebertan_test(statecharts chart.cpp published_test.cpp random_chart.cpp random_test.cpp scxml.cpp stepper.cpp
  PLUGINS LINK nlohmann_json::nlohmann_json tinyxml2::tinyxml2)
