add_subdirectory(live)

add_library(ebertan_studio STATIC server/studio.cpp)
ebertan_own_target(ebertan_studio)
target_include_directories(ebertan_studio PUBLIC .)
target_link_libraries(ebertan_studio PUBLIC ebertan_cli_parts)
target_link_libraries(ebertan_cli PRIVATE ebertan_studio)

set(why_no_studio "")
if(NOT UNIX)
  set(why_no_studio "it is not made for Windows")
elseif(NOT EBERTAN_WITH_STUDIO)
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
  target_sources(ebertan_studio PRIVATE server/unavailable.cpp)
  target_compile_definitions(ebertan_studio PRIVATE EBERTAN_WHY_NO_STUDIO="${why_no_studio}")
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
target_sources(ebertan_studio PRIVATE
  server/api.cpp server/browser.cpp server/disk.cpp server/admission.cpp server/listener.cpp server/machine_text.cpp
  server/document_kind.cpp server/file_routes.cpp server/json_body.cpp server/new_names.cpp
  server/page.cpp server/project_folder.cpp server/reply.cpp server/serve.cpp server/working_copy.cpp)
target_link_libraries(ebertan_studio
  PRIVATE ebertan_studio_live nlohmann_json::nlohmann_json httplib::httplib Threads::Threads)
set_target_properties(ebertan_studio PROPERTIES EBERTAN_HAS_SERVER ON)
file(RELATIVE_PATH page_from_program /${CMAKE_INSTALL_BINDIR} /${EBERTAN_STUDIO_DIR})
target_compile_definitions(ebertan_studio PRIVATE EBERTAN_PAGE_FROM_PROGRAM="${page_from_program}")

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
