find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
ebertan_test(world intent_test.cpp rates_test.cpp repeatable_test.cpp senses_test.cpp sleep_test.cpp walking_test.cpp PLUGINS
  LINK Threads::Threads fmt::fmt)
