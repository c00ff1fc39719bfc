find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(TBB QUIET)
include(${PROJECT_SOURCE_DIR}/cmake/TinyXml2.cmake)

# What the studio's library shares with the command line.
add_library(ebertan_tool_parts STATIC
  file_bytes.cpp file_kind.cpp remarks.cpp
  machine/file_names.cpp machine/lua_code.cpp machine/lua_states.cpp machine/lua_words.cpp machine/review.cpp
  machine/seal.cpp machine/state_folder.cpp
  output/json.cpp output/messages.cpp output/progress.cpp output/text.cpp)
ebertan_own_target(ebertan_tool_parts)
set_target_properties(ebertan_tool_parts PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_tool_parts PUBLIC .)
target_link_libraries(ebertan_tool_parts
  PUBLIC Ebertan::core ebertan_accents ebertan_whole_file fmt::fmt
  PRIVATE nlohmann_json::nlohmann_json ebertan_logic)

# All the rest but main, so that a benchmark can use it too.
add_library(ebertan_cli_parts STATIC
  interruption.cpp outputs.cpp wrong_file.cpp
  command.cpp command_line.cpp ground.cpp host.cpp installed.cpp map_flags.cpp span_log.cpp spelling.cpp swaps.cpp
  threads.cpp
  commands/bench.cpp commands/compare.cpp commands/map.cpp commands/new_plugin.cpp commands/new_script.cpp
  commands/path.cpp commands/plugins.cpp commands/run.cpp commands/sweep.cpp
  bench/calling_patrol.cpp bench/chart.cpp bench/computer.cpp bench/inline_patrol.cpp bench/patrol_bench.cpp
  bench/patrol_report.cpp bench/patrol_world.cpp bench/samples.cpp bench/scenario_bench.cpp
  bench/bare_patrol.cpp bench/figure.cpp bench/likeness.cpp bench/line_report.cpp bench/scenario_report.cpp
  bench/scenario_rows.cpp bench/transitions.cpp bench/virtual_patrol.cpp bench/ways.cpp
  compare/differences.cpp new/project.cpp sweep/runs.cpp sweep/tally.cpp
  output/csv.cpp output/picture.cpp output/relief.cpp output/svg.cpp output/table.cpp
  path/queries.cpp path/query_file.cpp path/route_picture.cpp path/routes.cpp
  run/account.cpp run/chronicle.cpp run/commentary.cpp run/event_file.cpp run/roster.cpp run/timing.cpp
  output/lettering.cpp output/pen.cpp output/scenery.cpp
  run/episodes.cpp run/fights.cpp run/leads.cpp run/narrator.cpp run/tale.cpp run/trail_picture.cpp run/trails.cpp
  run/backdrop.cpp run/trail.cpp run/census.cpp run/play.cpp run/player.cpp run/wording.cpp
  run/cost_report.cpp run/profile.cpp run/trace_file.cpp
  commands/check.cpp commands/new_scenario.cpp commands/new_xml_behaviour.cpp commands/replay.cpp
  check/child_process.cpp check/examiner.cpp check/exercise.cpp check/files.cpp check/library.cpp check/proxy.cpp
  check/transcript.cpp
  commands/export.cpp)
ebertan_own_target(ebertan_cli_parts)
target_include_directories(ebertan_cli_parts PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ebertan_cli_parts
  PUBLIC ebertan_tool_parts
  PRIVATE Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json PNG::PNG tinyxml2::tinyxml2 ${CMAKE_DL_LIBS}
    ebertan_logic)

add_executable(ebertan_cli main.cpp)
ebertan_own_target(ebertan_cli)
target_link_libraries(ebertan_cli PRIVATE ebertan_cli_parts)
add_dependencies(ebertan_cli ebertan_plugins)
if(TBB_FOUND)
  target_link_libraries(ebertan_cli_parts PRIVATE TBB::tbb)
else()
  message(STATUS "The command line will use one thread: oneTBB is not found")
  target_compile_definitions(ebertan_cli_parts PRIVATE EBERTAN_NO_TBB)
endif()
if(WIN32)
  target_sources(ebertan_cli PRIVATE windows/ebertan.$<IF:$<BOOL:${MSVC}>,manifest,rc>)
endif()

# templates.inc lists the name and the text of each file of templates/, for new/project.cpp to #include.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
set(entries "")
foreach(template IN LISTS templates)
  file(READ ${template} text)
  string(REGEX REPLACE "^templates/" "" name ${template})
  string(APPEND entries "{\"${name}\", R\"template(${text})template\"},\n")
endforeach()
file(CONFIGURE OUTPUT templates.inc CONTENT "@entries@" @ONLY)

file(RELATIVE_PATH core_from_program /${CMAKE_INSTALL_BINDIR} /${EBERTAN_CORE_DIR})
file(RELATIVE_PATH package_from_program /${CMAKE_INSTALL_BINDIR} /${EBERTAN_CMAKE_DIR})
file(RELATIVE_PATH config_from_program /${CMAKE_INSTALL_BINDIR} /${EBERTAN_CONFIG_DIR})
target_compile_definitions(ebertan_cli_parts PRIVATE
  BOOST_DLL_USE_STD_FS
  EBERTAN_CONFIG_FROM_PROGRAM="${config_from_program}"
  EBERTAN_PACKAGE_FROM_PROGRAM="${package_from_program}"
  EBERTAN_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, $<CONFIG>")
set_target_properties(ebertan_cli PROPERTIES
  OUTPUT_NAME ebertan
  INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${core_from_program}")
ebertan_build_into(ebertan_cli ${CMAKE_INSTALL_BINDIR})
install(TARGETS ebertan_cli)
