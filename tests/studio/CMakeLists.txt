ebertan_add_subfolders()
