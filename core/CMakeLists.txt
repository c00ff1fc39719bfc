find_package(Boost 1.74 CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(tinyxml2 QUIET)
if(NOT tinyxml2_FOUND) # some distributions package it without its CMake files
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(tinyxml2 REQUIRED IMPORTED_TARGET tinyxml2)
  add_library(tinyxml2::tinyxml2 ALIAS PkgConfig::tinyxml2)
endif()

# Everything behind the C API. The tests of single subsystems link this directly.
add_library(ebertan_internal STATIC)
ebertan_own_target(ebertan_internal)
set_target_properties(ebertan_internal PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_internal PUBLIC src include)
target_link_libraries(ebertan_internal
  PUBLIC Ebertan::plugin_api fmt::fmt
  PRIVATE Boost::headers PNG::PNG spdlog::spdlog tinyxml2::tinyxml2 ${CMAKE_DL_LIBS})
target_compile_definitions(ebertan_internal PRIVATE BOOST_DLL_USE_STD_FS)

add_library(ebertan_core SHARED src/api/version.cpp)
add_library(Ebertan::core ALIAS ebertan_core)
ebertan_own_target(ebertan_core)
set_target_properties(ebertan_core PROPERTIES
  OUTPUT_NAME ebertan EXPORT_NAME core VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${EBERTAN_CORE_DIR}
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${EBERTAN_CORE_DIR})
target_include_directories(ebertan_core PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ebertan_core PUBLIC Ebertan::plugin_api PRIVATE ebertan_internal)
file(RELATIVE_PATH plugins_from_core /${EBERTAN_CORE_DIR} /${EBERTAN_PLUGIN_DIR})
file(RELATIVE_PATH config_from_core /${EBERTAN_CORE_DIR} /${EBERTAN_CONFIG_DIR})
target_compile_definitions(ebertan_core PRIVATE EBT_BUILDING_CORE EBERTAN_VERSION="${PROJECT_VERSION}"
  EBERTAN_PLUGINS_FROM_CORE="${plugins_from_core}" EBERTAN_CONFIG_FROM_CORE="${config_from_core}")
if(UNIX AND NOT APPLE)
  target_link_options(ebertan_core PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

add_subdirectory(src)

install(TARGETS ebertan_core EXPORT EbertanTargets)
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
