extends EbertanFunctions
## What the guards' tree can ask of this game, and tell it.

signal sounded

@export var gem: Node3D


func is_gem_stolen() -> bool:
	return not gem.visible


func sound_alarm() -> void:
	sounded.emit()
