ebertan_test(formats generated_ground.cpp movers.cpp plugin_input.cpp scenarios.cpp typos.cpp spellings.cpp
  LINK ebertan_internal)
