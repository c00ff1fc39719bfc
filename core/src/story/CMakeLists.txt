target_sources(ebertan_internal PRIVATE objects.cpp saving.cpp short_route.cpp story.cpp tasks.cpp)
