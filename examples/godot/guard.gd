extends CharacterBody3D
## How a guard looks. All that it does is in trees/Watchman.xml, and its agent moves it.

const SIGHT := 10.0  # as in characters/Watchman.xml
const FIELD_OF_VIEW := PI / 2
const RAYS := 48
const COLOURS: Dictionary[String, Color] = {
	"Patrol": Color("ffe9a8"),
	"Notice": Color("ffc233"),
	"Search": Color("ff9433"),
	"Chase": Color("ff4747"),
	"Fight": Color("ff4747"),
	"Cover": Color("63b8ff"),
}

var _fan := ImmediateMesh.new()

@onready var _agent: EbertanAgent3D = $Agent
@onready var _figure: Node3D = $Figure
@onready var _sight: MeshInstance3D = $Sight
@onready var _sign: Label3D = $Sign
@onready var _speech: Label3D = $Speech


func _ready() -> void:
	_sight.mesh = _fan
	_agent.said.connect(_say)
	_agent.hit.connect(_flinch.unbind(2))


# It shows what is so, and not what has happened, so it is right after a load or a rewind too.
func _physics_process(delta: float) -> void:
	var is_alive := _agent.hp > 0
	var colour: Color = COLOURS.get(_agent.state, Color.WHITE)
	_figure.rotation.x = move_toward(_figure.rotation.x, 0.0 if is_alive else PI / 2, 6 * delta)
	collision_layer = 2 if is_alive else 0
	_sign.text = _agent.state if is_alive and _agent.state != "Patrol" else ""
	if _sign.text == "Notice":
		_sign.text = "?".repeat(ceili(3 * _agent.world.awareness(_agent.npc)))
	_sign.modulate = colour
	_fan.clear_surfaces()
	if is_alive:
		_draw_sight(colour)


func _draw_sight(colour: Color) -> void:
	var eye := global_position + Vector3.UP * 1.5
	var space := get_world_3d().direct_space_state
	var last := Vector3.ZERO
	_fan.surface_begin(Mesh.PRIMITIVE_TRIANGLES)
	for ray: int in RAYS + 1:
		var end := Vector3.FORWARD.rotated(Vector3.UP, FIELD_OF_VIEW * (float(ray) / RAYS - 0.5)) * SIGHT
		var wall := space.intersect_ray(PhysicsRayQueryParameters3D.create(eye, eye + basis * end, 1))
		if not wall.is_empty():
			var struck: Vector3 = wall.position
			end = end.limit_length(eye.distance_to(struck))
		for corner: Vector3 in [Vector3.ZERO, last, end]:
			_fan.surface_set_color(Color(colour, 0.5 * (1 - corner.length() / SIGHT)))
			_fan.surface_add_vertex(corner)
		last = end
	_fan.surface_end()


func _say(text: String) -> void:
	_speech.text = text
	create_tween().tween_callback(_speech.set_text.bind("")).set_delay(1.8)


func _flinch() -> void:
	create_tween().tween_property(_figure, "scale", Vector3.ONE, 0.25).from(Vector3(1.3, 0.8, 1.3))
