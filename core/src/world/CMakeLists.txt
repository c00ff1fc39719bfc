target_sources(ebertan_internal PRIVATE
  acting.cpp host.cpp intent_check.cpp minds.cpp mover_hooks.cpp placement.cpp repertoire.cpp senses.cpp setup_services.cpp
  think_services.cpp world.cpp)
