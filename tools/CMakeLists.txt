if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(ebertan_generate) # what `./dev generate` builds
endif()

ebertan_add_subfolders()
