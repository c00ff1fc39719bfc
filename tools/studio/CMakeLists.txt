add_subdirectory(live)

add_library(ebertan_studio_command STATIC command/studio.cpp)
ebertan_own_target(ebertan_studio_command)
target_include_directories(ebertan_studio_command PUBLIC .)
target_link_libraries(ebertan_studio_command PUBLIC ebertan_cli_parts)
target_link_libraries(ebertan_cli PRIVATE ebertan_studio_command)

set(why_no_studio "")
if(NOT EBERTAN_WITH_STUDIO)
  set(why_no_studio "EBERTAN_WITH_STUDIO is off")
else()
  find_package(httplib CONFIG QUIET)
  find_package(PkgConfig QUIET)
  if(NOT httplib_FOUND AND PKG_CONFIG_FOUND) # Debian packages it without its CMake files
    pkg_check_modules(ebertan_httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib>=0.11)
  endif()
  if(TARGET PkgConfig::ebertan_httplib)
    add_library(httplib::httplib ALIAS PkgConfig::ebertan_httplib)
  elseif(NOT httplib_FOUND)
    set(why_no_studio "cpp-httplib 0.11 or later was not found (libcpp-httplib-dev)")
  endif()
endif()
if(why_no_studio)
  message(STATUS "There will be no studio: ${why_no_studio}")
  target_sources(ebertan_studio_command PRIVATE command/unavailable.cpp)
  target_compile_definitions(ebertan_studio_command PRIVATE EBERTAN_WHY_NO_STUDIO="${why_no_studio}")
  return()
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(ebertan_studio_server STATIC
  server/admission.cpp server/api.cpp server/disk.cpp server/document_kind.cpp server/file_routes.cpp
  server/json_body.cpp server/listener.cpp server/machine_text.cpp server/new_names.cpp server/page.cpp
  server/project_folder.cpp server/reply.cpp)
ebertan_own_target(ebertan_studio_server)
set_target_properties(ebertan_studio_server PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(ebertan_studio_server
  PUBLIC ebertan_studio_live ebertan_tool_parts httplib::httplib Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json)

target_sources(ebertan_studio_command PRIVATE command/serve.cpp command/working_copy.cpp)
if(WIN32)
  target_sources(ebertan_studio_command PRIVATE command/browser_windows.cpp)
else()
  target_sources(ebertan_studio_command PRIVATE command/browser.cpp)
endif()
target_link_libraries(ebertan_studio_command PRIVATE ebertan_studio_server)
file(RELATIVE_PATH page_from_program /${CMAKE_INSTALL_BINDIR} /${EBERTAN_STUDIO_DIR})
target_compile_definitions(ebertan_studio_command PRIVATE EBERTAN_PAGE_FROM_PROGRAM="${page_from_program}")

# What a game links. Beside a static core it would be a second copy of that.
if(EBERTAN_SHARED)
  add_library(ebertan_studio SHARED library/studio.cpp)
  add_library(Ebertan::studio ALIAS ebertan_studio)
  ebertan_own_target(ebertan_studio)
  ebertan_build_into(ebertan_studio ${EBERTAN_CORE_DIR})
  ebertan_export_only_the_api(ebertan_studio)
  set_target_properties(ebertan_studio PROPERTIES
    PREFIX lib EXPORT_NAME studio VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>"
    EBERTAN_PAGE ${PROJECT_BINARY_DIR}/${EBERTAN_STUDIO_DIR})
  target_include_directories(ebertan_studio PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_link_libraries(ebertan_studio
    PUBLIC Ebertan::core PRIVATE ebertan_studio_server Boost::headers ${CMAKE_DL_LIBS})
  file(RELATIVE_PATH page_from_library /${EBERTAN_CORE_DIR} /${EBERTAN_STUDIO_DIR})
  target_compile_definitions(ebertan_studio PRIVATE EBT_BUILDING_STUDIO BOOST_DLL_USE_STD_FS
    EBERTAN_PAGE_FROM_LIBRARY="${page_from_library}")
  add_dependencies(ebertan_cli ebertan_studio) # so that what is built for a package has it
  install(TARGETS ebertan_studio EXPORT EbertanTargets)
  install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()

# The command line does not depend on the page, so that it is built without waiting for npm.
find_program(EBERTAN_NODE node)
find_program(EBERTAN_NPM npm)
if(NOT EBERTAN_NODE OR NOT EBERTAN_NPM)
  message(STATUS "The studio will have no page: Node.js or npm is not found")
  return()
endif()
set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(built_page ${PROJECT_BINARY_DIR}/${EBERTAN_STUDIO_DIR})
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS page/src/*)
add_custom_command(OUTPUT ${built_page}/index.html VERBATIM
  COMMAND ${CMAKE_COMMAND} -DNODE=${EBERTAN_NODE} -DNPM=${EBERTAN_NPM} -DSOURCE=${page} -DOUTPUT=${built_page}
    -P ${PROJECT_SOURCE_DIR}/cmake/StudioPage.cmake
  DEPENDS ${page_sources} page/bundle.js page/icon.svg page/index.html page/package-lock.json page/tsconfig.json
  COMMENT "Bundling the studio's page")
add_custom_target(ebertan_studio_page ALL DEPENDS ${built_page}/index.html)
install(DIRECTORY ${built_page}/ DESTINATION ${EBERTAN_STUDIO_DIR} OPTIONAL)
if(TARGET ebertan_studio AND NOT PROJECT_IS_TOP_LEVEL)
  add_dependencies(ebertan_studio ebertan_studio_page) # so that building a game's own target is enough
endif()
