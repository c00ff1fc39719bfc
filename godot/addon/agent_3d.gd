@tool
@icon("icons/agent_3d.svg")
class_name EbertanAgent3D
extends EbertanAgent
## An NPC whose body is the parent: a [CharacterBody3D], or any [Node3D] that you move yourself.
##
## The body's front is -z, and its feet are at the bottom of its collision shapes.

## How it wants its body moved.
var velocity := Vector3.ZERO
## The next corner of its route.
var next_position := Vector3.ZERO
var body: Node3D:
	get:
		return get_parent() as Node3D

var _sole := NAN  # the height of the feet, within the body


func _has_body() -> bool:
	return body != null


func _position() -> Variant:
	return body.global_position + _to_feet()


func _rotation() -> float:
	var ahead := -body.global_basis.z
	return atan2(-ahead.x, -ahead.z)


func _put(feet: Variant, rotation: float) -> void:
	var at: Vector3 = feet
	body.global_position = at - _to_feet()
	if turns_body:
		body.global_rotation.y = rotation
	body.reset_physics_interpolation()
	if body is CharacterBody3D:
		(body as CharacterBody3D).velocity = Vector3.ZERO


func _steer(wanted: Variant, corner: Variant, seconds: float) -> void:
	velocity = wanted
	next_position = corner
	if turns_body and not _is_dead:
		body.global_rotation.y = facing
	var walker := body as CharacterBody3D
	var frames := _frames_in(seconds)
	if not moves_body or walker == null or frames == 0:
		return
	var whole := velocity
	if walker.motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED:
		whole.y = minf(walker.velocity.y, 0) + walker.get_gravity().y * seconds
	walker.velocity = whole * frames
	walker.move_and_slide()
	walker.velocity /= frames


func _to_feet() -> Vector3:
	if is_nan(_sole):
		var lowest := INF
		for child: Node in body.get_children():
			var collider := child as CollisionShape3D
			if collider != null and collider.shape != null:
				var box := collider.transform * collider.shape.get_debug_mesh().get_aabb()
				lowest = minf(lowest, box.position.y)
		_sole = 0.0 if lowest == INF else lowest
	return Vector3.UP * _sole * body.global_basis.y.length()
