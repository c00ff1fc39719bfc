find_package(Boost 1.74 CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/TinyXml2.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Utf8proc.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Zstd.cmake)
set(libraries PNG::PNG ZLIB::ZLIB Ebertan::zstd spdlog::spdlog tinyxml2::tinyxml2 Ebertan::utf8proc ${CMAKE_DL_LIBS})
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  list(APPEND libraries Iconv::Iconv)
endif()

# The tools link this too.
add_library(ebertan_whole_file STATIC whole_file/whole_file.cpp)
ebertan_own_target(ebertan_whole_file)
set_target_properties(ebertan_whole_file PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_whole_file PUBLIC whole_file)

# The tools and the Lua plugins link this too.
add_library(ebertan_accents STATIC accents/accents.cpp)
ebertan_own_target(ebertan_accents)
set_target_properties(ebertan_accents PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_accents PUBLIC accents)
target_link_libraries(ebertan_accents PRIVATE Ebertan::utf8proc)

# Everything behind the C API. The tests of single subsystems link this directly.
add_library(ebertan_internal STATIC)
ebertan_own_target(ebertan_internal)
set_target_properties(ebertan_internal PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_internal PUBLIC src include)
target_link_libraries(ebertan_internal
  PUBLIC Ebertan::plugin_api ebertan_accents ebertan_whole_file fmt::fmt
  PRIVATE Boost::headers nlohmann_json::nlohmann_json ${libraries})
target_compile_definitions(ebertan_internal PRIVATE BOOST_DLL_USE_STD_FS $<$<PLATFORM_ID:Windows>:BOOST_SYSTEM_USE_UTF8>)
# In a folder joined into one file, GCC would use up its allowance for inlining before it came to the tick.
target_compile_options(ebertan_internal PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=inline-unit-growth=150>)

if(EBERTAN_SHARED)
  add_library(ebertan_core SHARED)
  target_link_libraries(ebertan_core PRIVATE ebertan_internal)
  target_compile_definitions(ebertan_core PRIVATE EBT_BUILDING_CORE)
  ebertan_export_only_the_api(ebertan_core)
else()
  # One archive holds it all, so the internal libraries are not installed.
  add_library(ebertan_core STATIC
    $<TARGET_OBJECTS:ebertan_internal> $<TARGET_OBJECTS:ebertan_accents> $<TARGET_OBJECTS:ebertan_whole_file>)
  target_include_directories(ebertan_core PRIVATE src accents whole_file)
  target_link_libraries(ebertan_core PRIVATE fmt::fmt ${libraries})
endif()
add_library(Ebertan::core ALIAS ebertan_core)
ebertan_own_target(ebertan_core)
set_target_properties(ebertan_core PROPERTIES
  PREFIX lib OUTPUT_NAME ebertan EXPORT_NAME core VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  POSITION_INDEPENDENT_CODE ON)
ebertan_build_into(ebertan_core ${EBERTAN_CORE_DIR})
target_include_directories(ebertan_core PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ebertan_core PUBLIC Ebertan::plugin_api)
file(RELATIVE_PATH plugins_from_core /${EBERTAN_CORE_DIR} /${EBERTAN_PLUGIN_DIR})
file(RELATIVE_PATH config_from_core /${EBERTAN_CORE_DIR} /${EBERTAN_CONFIG_DIR})
target_compile_definitions(ebertan_core PRIVATE EBERTAN_VERSION="${PROJECT_VERSION}"
  EBERTAN_PLUGINS_FROM_CORE="${plugins_from_core}" EBERTAN_CONFIG_FROM_CORE="${config_from_core}")

# What ebertan_bundle copies. The installed package sets these too.
set_target_properties(ebertan_core PROPERTIES
  EBERTAN_LIBRARIES ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/ebertan
  EBERTAN_CONFIG ${PROJECT_SOURCE_DIR}/config)
if(NOT PROJECT_IS_TOP_LEVEL)
  add_dependencies(ebertan_core ebertan_plugins) # so that building a game's own target is enough
endif()

add_subdirectory(src)

install(TARGETS ebertan_core EXPORT EbertanTargets)
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
