find_package(Threads REQUIRED)
ebertan_test(xml_machines charts_test.cpp values_test.cpp conditions_test.cpp errors_test.cpp finding_test.cpp functions_test.cpp lasting_test.cpp
  points_test.cpp running_test.cpp senses_test.cpp ../crowd/pool.cpp PLUGINS LINK Threads::Threads)
