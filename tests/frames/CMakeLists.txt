find_package(Threads REQUIRED)
set(levels ${PROJECT_SOURCE_DIR}/benchmarks/frames)
ebertan_test(frames troubles_test.cpp ../crowd/pool.cpp ${levels}/level.cpp ${levels}/troubles.cpp
  PLUGINS LINK Threads::Threads)
target_include_directories(test_frames PRIVATE ${levels})
