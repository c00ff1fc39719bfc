ebertan_test(formats generated_ground.cpp movers.cpp plugin_input.cpp scenarios.cpp slips.cpp spellings.cpp
  LINK ebertan_internal)
