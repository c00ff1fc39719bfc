find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(ebertan_studio_live STATIC
  chronicle.cpp detail.cpp detour.cpp happenings.cpp journal.cpp pilot.cpp reasoning.cpp
  control.cpp cost_window.cpp frame.cpp history.cpp json_text.cpp machine_texts.cpp
  playback.cpp project.cpp scene.cpp session.cpp timeline.cpp world_thread.cpp)
ebertan_own_target(ebertan_studio_live)
target_include_directories(ebertan_studio_live PUBLIC ..)
target_link_libraries(ebertan_studio_live
  PUBLIC Ebertan::core Threads::Threads
  PRIVATE ebertan_cli_parts ebertan_logic nlohmann_json::nlohmann_json)
