@tool
extends EditorExportPlugin
## Puts the project's behaviours and scenarios in the pack, and the libraries beside the game.

const Catalog := preload("../parts/catalog.gd")
const Project := preload("../parts/project.gd")

const SCENARIOS: PackedStringArray = ["xml", "tmx", "tmj"]
const LIBRARIES := {"linux": "so", "windows": "dll"}


func _get_name() -> String:
	return "Ebertan"


func _export_begin(features: PackedStringArray, is_debug: bool, _path: String, _flags: int) -> void:
	for path: String in _data_files():
		add_file(path, FileAccess.get_file_as_bytes(path), false)
	for platform: String in LIBRARIES:
		if platform in features:
			_add_runtime(Project.ADDON.path_join("bin").path_join(platform), is_debug)
			_add_plugins(str(LIBRARIES[platform]))


# Godot would export a height map only as a texture, so each scenario is asked what it reads.
func _data_files() -> PackedStringArray:
	var paths := Project.files(SCENARIOS)
	var core := Catalog.new_core()
	var read := PackedStringArray()
	for path: String in paths:
		read = core._files_read_for(path)
	core.free()
	for path: String in read + Project.files(["lua"]):
		if path.begins_with("res://") and not path.begins_with(Project.ADDON):
			if path.simplify_path() not in paths and FileAccess.file_exists(path):
				paths.append(path.simplify_path())
	return paths


func _add_runtime(folder: String, is_debug: bool) -> void:
	var studio_only := FileAccess.get_file_as_string(folder.path_join("studio.txt")).split("\n")
	for entry: String in _entries(folder) + _entries(folder, "ebertan"):
		var is_added_anyway := entry.begins_with("libebertan_godot.") or entry == "ebertan"
		if not is_added_anyway and entry != "studio.txt" and (is_debug or entry not in studio_only):
			add_shared_object(folder.path_join(entry), [], entry.get_base_dir())


# A folder that holds a library goes whole, as it may be a mod.
func _add_plugins(extension: String) -> void:
	var is_library := func(file: String) -> bool: return file.get_extension() == extension
	for entry: String in _entries(Project.ADDON):
		var path := Project.ADDON.path_join(entry)
		var files := Array(_entries(path)) if DirAccess.dir_exists_absolute(path) else [entry]
		if files.any(is_library):
			add_shared_object(path, [], "ebertan/plugins")


func _entries(folder: String, subfolder := "") -> PackedStringArray:
	var entries := PackedStringArray()
	var path := folder.path_join(subfolder)
	for entry: String in DirAccess.get_files_at(path) + DirAccess.get_directories_at(path):
		if not entry.begins_with("~"):  # the editor's own copy of a library
			entries.append(subfolder.path_join(entry))
	return entries
