@tool
extends RefCounted
## Where things are in the user's project.

const ADDON := "res://addons/ebertan"
const FOLDER_SETTING := "ebertan/folder"
const USUAL_FOLDER := "res://"


## The one that holds `characters`, `trees` and the like, for a world without a scenario file.
static func folder() -> String:
	return ProjectSettings.get_setting(FOLDER_SETTING, USUAL_FOLDER)


static func folder_of(world: EbertanWorld) -> String:
	var has_file := world != null and "/" in world.scenario
	return world.scenario.get_base_dir() if has_file else folder()


## A save holds a behaviour's name, so a path must be the same wherever the game is.
static func relative_name(name: String, from: String) -> String:
	if not name.begins_with("res://") or not from.begins_with("res://"):
		return name
	var levels := from.trim_prefix("res://").split("/", false).size()
	return "./" + "../".repeat(levels) + name.trim_prefix("res://")


## All that have one of these extensions, but for the add-on's own and those that Godot ignores.
static func files(extensions: PackedStringArray, within := "res://") -> PackedStringArray:
	var found := PackedStringArray()
	if within == ADDON or FileAccess.file_exists(within.path_join(".gdignore")):
		return found
	for file: String in DirAccess.get_files_at(within):
		if file.get_extension().to_lower() in extensions:
			found.append(within.path_join(file))
	for subfolder: String in DirAccess.get_directories_at(within):
		found.append_array(files(extensions, within.path_join(subfolder)))
	return found
