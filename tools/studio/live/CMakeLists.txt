find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(ebertan_studio_live STATIC
  chronicle.cpp detail.cpp detour.cpp happenings.cpp journal.cpp pilot.cpp reasoning.cpp
  control.cpp cost_window.cpp frame.cpp game.cpp json_text.cpp notes.cpp past.cpp
  playback.cpp present.cpp project.cpp scene.cpp session.cpp timeline.cpp tripwires.cpp world_thread.cpp)
ebertan_own_target(ebertan_studio_live)
set_target_properties(ebertan_studio_live PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(ebertan_studio_live PUBLIC ..)
target_link_libraries(ebertan_studio_live
  PUBLIC Ebertan::core Threads::Threads
  PRIVATE ebertan_tool_parts ebertan_logic nlohmann_json::nlohmann_json)
