@tool
extends RefCounted
## Where things are in the user's project.

const ADDON := "res://addons/ebertan"
const FOLDER_SETTING := "ebertan/folder"
const USUAL_FOLDER := "res://"


## The one that holds `characters`, `trees` and the like, for a world without a scenario file.
static func folder() -> String:
	return ProjectSettings.get_setting(FOLDER_SETTING, USUAL_FOLDER)


## Where a world looks for names. One on a shipped scenario sees none of the project's.
static func folder_of(world: EbertanWorld) -> String:
	if world == null or world.scenario.is_empty():
		return folder()
	return world.scenario.get_base_dir() if "/" in world.scenario else ADDON


## A path from the world's folder lets it read the file on the disk, which the studio can edit.
static func relative_name(name: String, world: EbertanWorld) -> String:
	var from := folder_of(world)
	if not name.begins_with("res://") or not from.begins_with("res://") or from == ADDON:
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
