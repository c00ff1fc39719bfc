find_package(nlohmann_json REQUIRED)

ebertan_test(trees games_test.cpp habits_test.cpp recorded_test.cpp PLUGINS LINK nlohmann_json::nlohmann_json)
target_compile_definitions(test_trees PRIVATE RECORDED_TREES="${CMAKE_CURRENT_SOURCE_DIR}/trees.jsonl")
