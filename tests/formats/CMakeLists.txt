find_package(PNG REQUIRED)

ebertan_test(formats generated_ground.cpp maps.cpp movers.cpp plugin_input.cpp scenarios.cpp spellings.cpp LINK ebertan_internal PNG::PNG)
