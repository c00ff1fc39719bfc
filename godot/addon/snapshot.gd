class_name EbertanSnapshot
extends RefCounted
## A moment to go back to. [method EbertanWorld.snapshot] makes one.

var _world: EbertanWorld
var _id: int
var _bodies: Dictionary


func _init(world: EbertanWorld, id: int, bodies: Dictionary) -> void:
	_world = world
	_id = id
	_bodies = bodies


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(_world):
		_world._drop_snapshot(_id)
