# A game that takes Ebertan from the git repository EBERTAN_URL, or else finds it installed.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES C CXX)
enable_testing()

# Names that a game may well use.
add_custom_target(guard)
add_custom_target(lua)

if(EBERTAN_URL)
  include(FetchContent)
  FetchContent_Declare(Ebertan GIT_REPOSITORY ${EBERTAN_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Ebertan)
else()
  find_package(Ebertan 1.0 REQUIRED)
endif()

add_executable(game game.c)
set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY bundle)
if(TARGET Ebertan::behaviours)
  target_link_libraries(game PRIVATE Ebertan::behaviours)
  target_compile_definitions(game PRIVATE GAME_LINKS_BEHAVIOURS)
else()
  target_link_libraries(game PRIVATE Ebertan::core)
endif()
ebertan_bundle(game)

add_executable(unbundled_game EXCLUDE_FROM_ALL game.c)
target_link_libraries(unbundled_game PRIVATE Ebertan::core)
