target_sources(ebertan_internal PRIVATE action.cpp combat.cpp harm.cpp missiles.cpp rating.cpp saving.cpp)
