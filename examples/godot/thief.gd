extends CharacterBody3D
## The player. Its agent has no behaviour, so it only tells the world where the body is.

const RUN_SPEED := 4.5
const SNEAK_SPEED := 2.0
const SECONDS_BETWEEN_STEPS := 0.35

var _until_step := 0.0

@onready var agent: EbertanAgent3D = $Agent
@onready var _figure: Node3D = $Figure


func _physics_process(delta: float) -> void:
	var sneaks := Input.is_physical_key_pressed(KEY_SHIFT)
	var way := _way() if agent.hp > 0 else Vector3.ZERO
	velocity = way * (SNEAK_SPEED if sneaks else RUN_SPEED) + Vector3.UP * minf(velocity.y, 0)
	velocity += get_gravity() * delta
	move_and_slide()
	if way != Vector3.ZERO:
		rotation.y = lerp_angle(rotation.y, atan2(-way.x, -way.z), 15 * delta)
	var height := 0.2 if agent.hp == 0 else 0.65 if sneaks else 1.0
	_figure.scale.y = move_toward(_figure.scale.y, height, 4 * delta)
	if agent.hp == 0:
		return

	agent.world.set_variable(agent.npc, "visibility", 0.55 if sneaks else 1.0)
	_until_step -= delta
	if way != Vector3.ZERO and not sneaks and _until_step <= 0:
		_until_step = SECONDS_BETWEEN_STEPS
		agent.world.stimulate("footstep", global_position, 4, agent.npc)
	if Input.is_physical_key_pressed(KEY_SPACE):
		agent.world.cast(agent.npc, "Dart")


# As the player sees it on the screen.
func _way() -> Vector3:
	var across := _held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT)
	var down := _held(KEY_S, KEY_DOWN) - _held(KEY_W, KEY_UP)
	var turn := get_viewport().get_camera_3d().global_rotation.y
	return Vector3(across, 0, down).normalized().rotated(Vector3.UP, turn)


func _held(key: Key, other: Key) -> float:
	return float(Input.is_physical_key_pressed(key) or Input.is_physical_key_pressed(other))
