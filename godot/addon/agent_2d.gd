@tool
@icon("icons/agent_2d.svg")
class_name EbertanAgent2D
extends EbertanAgent
## An NPC whose body is the parent: a [CharacterBody2D], or any [Node2D] that you move yourself.
##
## The level is seen from above. The body's front is +x.

## How it wants its body moved, in pixels a second.
var velocity := Vector2.ZERO
## The next corner of its route.
var next_position := Vector2.ZERO
var body: Node2D:
	get:
		return get_parent() as Node2D


func _has_body() -> bool:
	return body != null


func _position() -> Variant:
	return body.global_position


func _rotation() -> float:
	return body.global_rotation


func _put(feet: Variant, rotation: float) -> void:
	body.global_position = feet
	if turns_body:
		body.global_rotation = rotation
	body.reset_physics_interpolation()
	if body is CharacterBody2D:
		(body as CharacterBody2D).velocity = Vector2.ZERO


func _steer(wanted: Variant, corner: Variant, seconds: float) -> void:
	velocity = wanted
	next_position = corner
	if turns_body and not _is_dead:
		body.global_rotation = facing
	var walker := body as CharacterBody2D
	var frames := _frames_in(seconds)
	if moves_body and walker != null and frames > 0:
		walker.velocity = velocity * frames
		walker.move_and_slide()
		walker.velocity /= frames
