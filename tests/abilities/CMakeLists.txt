find_package(Threads REQUIRED)
ebertan_test(abilities areas_test.cpp casts_test.cpp choosing_test.cpp files_test.cpp keeping_test.cpp
  languages_test.cpp statuses_test.cpp ../crowd/pool.cpp LINK ebertan_internal Threads::Threads PLUGINS)
