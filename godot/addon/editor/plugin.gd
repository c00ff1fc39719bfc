@tool
extends EditorPlugin

const Export := preload("export.gd")
const Project := preload("../parts/project.gd")

var _export := Export.new()


func _enter_tree() -> void:
	add_export_plugin(_export)
	ProjectSettings.set_setting(Project.FOLDER_SETTING, Project.folder())
	ProjectSettings.set_initial_value(Project.FOLDER_SETTING, Project.USUAL_FOLDER)
	ProjectSettings.set_as_basic(Project.FOLDER_SETTING, true)
	ProjectSettings.add_property_info(
		{"name": Project.FOLDER_SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_DIR}
	)


func _exit_tree() -> void:
	remove_export_plugin(_export)
