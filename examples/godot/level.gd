extends Node3D
## The rules: take the gem from the gallery, and bring it back to the gate.

const Alarm := preload("alarm.gd")
const Thief := preload("thief.gd")

const SAVE_PATH := "user://gem.save"
const MOMENTS_KEPT := 600

var _moments: Array[Dictionary] = []
var _unrest := 0.0

@onready var _world: EbertanWorld = $World
@onready var _thief: Thief = $Thief
@onready var _gem: Node3D = $Gem
@onready var _gate: Node3D = $Gate
@onready var _moon: DirectionalLight3D = $Moon
@onready var _moonlight := _moon.light_color
@onready var _missiles: MultiMesh = ($Missiles as MultiMeshInstance3D).multimesh
@onready var _goal: Label = $Screen/Goal
@onready var _health: ProgressBar = $Screen/Health


func _ready() -> void:
	($Building as NavigationRegion3D).bake_navigation_mesh(false)
	($World/Alarm as Alarm).sounded.connect(func() -> void: _unrest = 1)


func _physics_process(delta: float) -> void:
	_rewind_or_remember()
	if _thief.position.distance_to(_gem.position + Vector3.DOWN) < 1.4:
		_gem.hide()
	_gem.rotate_y(delta)
	_unrest = move_toward(_unrest, 0, delta)
	_moon.light_color = _moonlight.lerp(Color.RED, _unrest * 0.6)
	_health.value = _thief.agent.hp
	_goal.text = _goal_now()
	_show_missiles()


func _unhandled_key_input(input: InputEvent) -> void:
	var key := input as InputEventKey
	if not key.pressed or key.echo:
		return
	match key.physical_keycode:
		KEY_K:
			_save()
		KEY_L:
			_load()
		KEY_ENTER:
			get_tree().reload_current_scene()


func _goal_now() -> String:
	if _thief.agent.hp == 0:
		return "Caught. Hold R to rewind, or press Enter"
	if _gem.visible:
		return "Take the gem from the gallery"
	if _thief.position.distance_to(_gate.position) < 1.5:
		return "You got away with it. Press Enter to play again"
	return "Get back to the gate"


func _rewind_or_remember() -> void:
	var rewinds := Input.is_physical_key_pressed(KEY_R)
	_world.ticks_with_physics = not rewinds
	_thief.set_physics_process(not rewinds)
	if not rewinds:
		_moments.append({"world": _world.snapshot(), "gem": _gem.visible})
		if _moments.size() > MOMENTS_KEPT:
			_moments.pop_front()
	elif not _moments.is_empty():
		var moment: Dictionary = _moments.pop_back()
		var snapshot: EbertanSnapshot = moment.world
		if _world.restore(snapshot) == OK:
			_gem.visible = moment.gem
		else:  # a behaviour has been edited since
			_moments.clear()


func _save() -> void:
	var file := FileAccess.open(SAVE_PATH + ".part", FileAccess.WRITE)
	if file != null and file.store_var({"world": _world.save(), "gem": _gem.visible}):
		file.close()
		DirAccess.rename_absolute(SAVE_PATH + ".part", SAVE_PATH)


func _load() -> void:
	if not FileAccess.file_exists(SAVE_PATH):
		return
	var saved: Dictionary = FileAccess.open(SAVE_PATH, FileAccess.READ).get_var()
	var bytes: PackedByteArray = saved.world
	if _world.load_save(bytes) == OK:
		_gem.visible = saved.gem
		_moments.clear()


func _show_missiles() -> void:
	var flying := _world.missiles()
	_missiles.visible_instance_count = mini(flying.size(), _missiles.instance_count)
	for index: int in _missiles.visible_instance_count:
		var at: Vector3 = flying[index].position
		var turn: float = flying[index].rotation
		_missiles.set_instance_transform(index, Transform3D(Basis(Vector3.UP, turn), at))
