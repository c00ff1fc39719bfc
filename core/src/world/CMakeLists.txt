target_sources(ebertan_internal PRIVATE
  acting.cpp casting.cpp director.cpp host.cpp inputs.cpp intent_check.cpp machine_files.cpp minds.cpp minds_saving.cpp
  mover_hooks.cpp placement.cpp population.cpp poses.cpp repertoire.cpp request_check.cpp request_services.cpp
  requests.cpp senses.cpp setup_services.cpp stand_ins.cpp swaps.cpp task_giver.cpp think_services.cpp
  turns.cpp world.cpp)
