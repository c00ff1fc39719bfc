extends "../case.gd"
## types.cfg makes an error of each line that is not typed.


func test_all_scripts_are_typed():
	var paths = EbertanWorld.Project.files(["gd"])
	for folder in ["", "parts", "editor"]:
		paths.append_array(EbertanWorld.Project.files(["gd"], "res://addons/ebertan/" + folder))
	check("res://addons/ebertan/world.gd" in paths and "res://guard.gd" in paths, paths)
	for path in paths:
		check(load(path).get_instance_base_type() != &"", path)
