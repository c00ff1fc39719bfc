target_sources(ebertan_internal PRIVATE
  acting.cpp director.cpp host.cpp intent_check.cpp minds.cpp mover_hooks.cpp placement.cpp repertoire.cpp
  request_check.cpp request_services.cpp requests.cpp senses.cpp setup_services.cpp task_giver.cpp think_services.cpp
  world.cpp)
