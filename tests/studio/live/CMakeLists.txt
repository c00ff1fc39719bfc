if(NOT TARGET ebertan_studio_live)
  return()
endif()
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

ebertan_test(studio_live attached_test.cpp frames_test.cpp hero_test.cpp machines_test.cpp playing_test.cpp scrubbing_test.cpp viewer.cpp
  chronicle_test.cpp
  PLUGINS LINK ebertan_studio_live nlohmann_json::nlohmann_json Threads::Threads)
