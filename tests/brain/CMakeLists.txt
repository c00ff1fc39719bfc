find_package(Threads REQUIRED)
if(EBERTAN_BUILD_PLUGINS)
  ebertan_test(brain bodies_test.cpp hits_test.cpp recording_test.cpp routes_test.cpp space_test.cpp PLUGINS
    LINK Threads::Threads)
endif()
