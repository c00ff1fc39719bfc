ebertan_test(sleepers sleepers_test.cpp PLUGINS)
target_compile_definitions(test_sleepers PRIVATE CONFIG_FOLDER="${PROJECT_SOURCE_DIR}/config")
