@tool
@icon("icons/world.svg")
class_name EbertanWorld
extends EbertanCore
## Runs the NPCs of a level. Each [EbertanAgent] near it in the tree is one of them.
##
## It loads when it is ready, and ticks with physics. An NPC is known by an [int], which is never 0.
## A call that fails says why in the output, and in [method EbertanCore.last_error].

## Something of [member event_types] has happened to an NPC. The keys are type (an [enum Event]),
## tick, npc, other, value, name, text and animation.
signal event(happening: Dictionary)
## A save or a snapshot has an NPC whose agent is not in the tree. One of this name takes it over.
signal agent_missing(npc_name: String)

enum Level {
	AUTOMATIC,  ## The grid if there is a [member scenario] or a [member ground], or else Godot's.
	GRID,  ## Routes and sight come from Ebertan's own map.
	GODOT,  ## Routes come from the navigation server, and sight from physics rays.
}
enum Dimension {
	AUTOMATIC,  ## That of the [member ground], the agents, the [member crowd] or else the parent.
	IN_2D,
	IN_3D,
}
enum Event {
	STATE = 1, MOVE, CAST, OUTCOME, HIT, DEATH, SPAWN, TASK, SAY, LOG, FAULT, REFUSED, STORY,
	SUBSTATE, END, MISSILE, RELOAD, LINK, CLAIM, STATUS, MISS, AREA,
}
## What [method EbertanCore.cast] gives.
enum Cast { OK = 1, BUSY, UNKNOWN, CANNOT_PAY, NO_TARGET, OUT_OF_REACH, COOLING_DOWN, BLOCKED }

const Function := preload("parts/function.gd")
const GodotLevel := preload("parts/godot_level.gd")
const GodotLevel2D := preload("parts/godot_level_2d.gd")
const GodotLevel3D := preload("parts/godot_level_3d.gd")
const Layout := preload("parts/layout.gd")
const Project := preload("parts/project.gd")
const Roster := preload("parts/roster.gd")

const _GROUP := &"_ebertan_worlds"
const _ALWAYS_PRINTED := 1 << Event.LOG | 1 << Event.RELOAD
const _ENDING_BEHAVIOURS := 1 << Event.DEATH | 1 << Event.FAULT
const _MILLISECONDS_BETWEEN_RELOADS := 250

## A scenario file, or the name of a shipped one. Without one, there are no NPCs but the agents.
@export_file_path("*.xml", "*.tmx", "*.tmj") var scenario := ""
## Turn it off to call [method tick] yourself.
@export var ticks_with_physics := true
## A [MultiMeshInstance3D] or [MultiMeshInstance2D] that shows all NPCs without agents.
@export var crowd: Node
## Those that [signal event] tells of. In a large crowd, choose only what you need.
@export_flags(
	"State:2", "Move:4", "Cast:8", "Outcome:16", "Hit:32", "Death:64", "Spawn:128", "Task:256",
	"Say:512", "Fault:2048", "Refused:4096", "Story:57344", "Missile:65536", "Reload:131072",
	"Link:262144", "Claim:524288", "Status:1048576", "Miss:2097152", "Area:4194304"
)
var event_types := (1 << Event.AREA + 1) - 2 - (1 << Event.MOVE)
## Actions then do nothing to their targets: you call [method EbertanCore.hurt].
@export var game_hits := false

@export_group("Level")
@export var level := Level.AUTOMATIC
## Set it if the world is under a plain [Node], and its agents come later.
@export var dimension := Dimension.AUTOMATIC
## Makes the grid from a [TileMapLayer], or a [CollisionShape3D] with a [HeightMapShape3D].
@export var ground: Node
## In 2D without a tile map, the size of a cell. Speeds and ranges are in cells.
@export_range(1, 256, 1, "or_greater", "suffix:px") var pixels_per_cell := 32.0
## The physics layers that block sight. The bodies of agents never do.
@export_flags_3d_physics var sight_mask := 1
## The most that the navigation server is asked for in one step.
@export_range(1, 256, 1, "or_greater") var routes_per_step := 32

@export_group("Running")
## How many threads share a tick; 0 is one for each core. The results are the same.
@export_range(0, 64) var threads := 0
## In a debug build, edited behaviours take effect in the running game.
@export var hot_reload := true
## In a debug build, opens the studio on this world, in a browser.
@export var studio := false
@export_range(0, 65535) var studio_port := 7311

## What to open in a browser, while the studio is attached.
var studio_address := ""

var _is_made := false
var _is_loaded: bool:
	get:
		return _layout != null
var _is_ticking := false
var _roster := Roster.new(self)
var _layout: Layout
var _level: GodotLevel
var _functions: Array[Function] = []
var _commands: Array[Callable] = []
var _next_reload := 0
var _jumps := 0  # in time: loads and restores


## The world whose nearest common ancestor with [param node] is the lowest, or null.
static func nearest_to(node: Node) -> EbertanWorld:
	var worlds: Array[Node] = []
	if node.is_inside_tree():
		worlds = node.get_tree().get_nodes_in_group(_GROUP)
	var ancestor := node
	while ancestor != null:
		for world: Node in worlds:
			if ancestor == world or ancestor.is_ancestor_of(world):
				return world as EbertanWorld
		ancestor = ancestor.get_parent()
	return null


static func _note_agents(tree: SceneTree) -> void:
	for world: EbertanWorld in tree.get_nodes_in_group(_GROUP):
		world._roster.note_stale()


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(_GROUP)
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			for agent: EbertanAgent in get_tree().get_nodes_in_group(EbertanAgent._GROUP):
				agent.world = null  # this one may be nearer
			_note_agents(get_tree())
			get_tree().physics_frame.connect(_on_physics_frame)
			get_tree().process_frame.connect(_on_frame)
		NOTIFICATION_EXIT_TREE:
			get_tree().physics_frame.disconnect(_on_physics_frame)
			get_tree().process_frame.disconnect(_on_frame)
		NOTIFICATION_READY:
			if not _is_loaded:
				load_scenario(scenario)


func _get_configuration_warnings() -> PackedStringArray:
	var enabled: PackedStringArray = ProjectSettings.get_setting("editor_plugins/enabled", [])
	if Project.ADDON.path_join("plugin.cfg") in enabled:
		return []
	return ["Enable Ebertan in Project Settings > Plugins, or an exported game will lack its files."]


## Starts again, on a file or a shipped name, or with "" on no scenario.
## If that fails, the world stays as it was.
func load_scenario(path: String) -> Error:
	if not _open(path, PackedByteArray(), null):
		return FAILED
	scenario = path
	_roster.start_again()
	return OK


## Runs one tick, and moves the agents' bodies by as much.
func tick() -> void:
	var rate: int = info().get("tick_rate", 0)
	if rate > 0:
		_step(1.0 / rate, _tick)


## Runs the ticks that come due in so many seconds, which may be none.
func advance(seconds: float) -> void:
	_step(seconds, _advance.bind(seconds))


## The whole world, in the middle of whatever its NPCs are doing.
func save() -> PackedByteArray:
	_roster.report_bodies()
	return _save()


## Goes on from a save of the same [member scenario], and puts the agents' bodies where they were.
## If that fails, the world stays as it was.
func load_save(bytes: PackedByteArray) -> Error:
	if bytes.is_empty():
		_fail("the save is empty")
	if bytes.is_empty() or not _open(scenario, bytes, _layout):
		return FAILED
	_roster.find_again({})
	return OK


## A copy in memory, with the agents' bodies, for rollback. It is far quicker than a save.
func snapshot() -> EbertanSnapshot:
	_roster.report_bodies()
	var id := _take_snapshot()
	return null if id == 0 else EbertanSnapshot.new(self, id, _roster.bodies())


## Goes back to a snapshot, any number of times. One from before a load or a reload is refused.
func restore(to: EbertanSnapshot) -> Error:
	if to == null or to._world != self:
		_fail("the snapshot belongs to another world")
		return FAILED
	if not _restore_snapshot(to._id):
		return FAILED
	_note_jump()
	_roster.find_again(to._bodies)
	return OK


## Starts a behaviour afresh, or with "" takes it away. If that fails, the NPC keeps its own.
func set_behaviour(npc: int, behaviour: String, parameters := {}, think_every := 1) -> bool:
	_roster.settle()
	if not _set_behaviour(npc, Project.relative_name(behaviour, self), parameters, think_every):
		return false
	_roster.note_behaviour(npc)
	_halt_actions(npc)
	return true


## Puts it there at once, with its agent's body.
func move_npc(npc: int, position: Variant, rotation := 0.0) -> void:
	var agent := agent_of(npc)
	if _move_npc(npc, position, rotation) and agent != null and agent.is_inside_tree():
		agent.facing = rotation
		agent._put(position, rotation)


## Its agent, if it has one, emits [signal EbertanAgent.left_out].
func remove_npc(npc: int) -> void:
	_roster.settle()
	if _remove_npc(npc):
		_halt_actions(npc)
		_roster.note_removed(npc)


## Null for an NPC that has none.
func agent_of(npc: int) -> EbertanAgent:
	_roster.settle()
	return _roster.agent_of(npc)


## Gives [param multimesh] an instance for each of [param of], in that order, or else for each NPC
## without an agent. Transforms are global, and the dead have no size. Colours are kept.
func fill_multimesh(multimesh: MultiMesh, of := PackedInt64Array()) -> void:
	_roster.settle()
	var is_2d := multimesh.transform_format == MultiMesh.TRANSFORM_2D
	var extra := 4 * (int(multimesh.use_colors) + int(multimesh.use_custom_data))
	var old := multimesh.buffer if extra > 0 else PackedFloat32Array()
	var buffer := _multimesh_buffer(of, is_2d, extra, old)
	@warning_ignore("integer_division")
	var count := buffer.size() / (extra + (8 if is_2d else 12))
	if multimesh.instance_count != count:
		multimesh.instance_count = count
	if count > 0:
		multimesh.buffer = buffer


# A save holds only the edits of its map, so it needs the layout that the ground had before those.
func _open(path: String, bytes: PackedByteArray, layout: Layout) -> bool:
	if not _is_made and not _make():
		return false
	if layout == null:
		layout = Layout.new(ground, _is_2d(), pixels_per_cell)
	if not layout.error.is_empty():
		_fail(layout.error)
		return false
	var new_level: GodotLevel = null
	if level == Level.GODOT or level == Level.AUTOMATIC and path.is_empty() and ground == null:
		if layout.is_2d:
			new_level = GodotLevel2D.new(self)
		else:
			new_level = GodotLevel3D.new(self)
		new_level.see_through(_roster.rids())
		new_level.prepare()
	if path.is_empty():
		path = Project.folder().path_join("EbertanWorld.xml")
		_supply(path, '<Scenario format="1" tickRate="%d"/>' % Engine.physics_ticks_per_second)
	var is_hidden := Callable() if new_level == null else new_level.is_hidden
	if not _load(path, bytes, layout, is_hidden, game_hits):
		return false
	_layout = layout
	_level = new_level
	_note_jump()
	if _level != null and not studio_address.is_empty():
		_show_floors.call_deferred()
	return true


func _make() -> bool:
	var declarations := []
	for child: Node in get_children():
		if child is EbertanFunctions:
			var script: Script = child.get_script()
			_functions.append_array(Function.all_in(script, child as EbertanFunctions, self))
	for function: Function in _functions:
		if function.error.is_empty():
			declarations.append(function.declaration())
		else:
			_fail(function.error)
	_is_made = _create([Project.ADDON], declarations, threads, _reloads())
	if _is_made and studio and OS.is_debug_build():
		studio_address = _open_studio(studio_port)
	if not studio_address.is_empty():
		print("Ebertan's studio is at ", studio_address)
		if DisplayServer.get_name() != "headless":
			OS.shell_open(studio_address)
	return _is_made


func _note_jump() -> void:
	_jumps += 1
	for function: Function in _functions:
		function.forget_performers()


func _halt_actions(npc: int) -> void:
	for function: Function in _functions:
		function.halt(npc)


func _is_2d() -> bool:
	if dimension != Dimension.AUTOMATIC:
		return dimension == Dimension.IN_2D
	var agents := _roster.agents_in_tree()
	if not agents.is_empty():
		return agents[0] is EbertanAgent2D
	return crowd is Node2D or crowd == null and get_parent() is Node2D


func _reloads() -> bool:
	return hot_reload and OS.is_debug_build()


func _show_floors() -> void:
	if _level != null and is_inside_tree():
		_show_level(_level.floor_triangles())


func _on_physics_frame() -> void:
	if _is_loaded and ticks_with_physics and can_process():
		advance(get_physics_process_delta_time())


# This runs while the game is paused too.
func _on_frame() -> void:
	if not studio_address.is_empty():
		_serve_studio()
	if _is_loaded and _reloads() and Time.get_ticks_msec() >= _next_reload:
		_next_reload = Time.get_ticks_msec() + _MILLISECONDS_BETWEEN_RELOADS
		reload(0.2)


func _step(seconds: float, run_ticks: Callable) -> void:
	if _is_ticking:
		_fail("the world is ticking")
		return
	if _level != null and not _level.prepare():
		_fail("physics runs on a separate thread, so the world can tick only in a physics frame")
		return
	_roster.report_bodies()
	_is_ticking = true
	var has_run: bool = run_ticks.call()
	_is_ticking = false
	if not has_run:
		ticks_with_physics = false
		return
	var of_all := event_types if event.has_connections() else 0
	for function: Function in _functions:
		if function.has_performers():
			of_all |= _ENDING_BEHAVIOURS
	var events := _events(of_all | _ALWAYS_PRINTED, _roster.event_types())
	if _level != null:
		_answer_routes(_level.route_for, routes_per_step)
	_roster.steer(seconds)
	var commands := _commands
	_commands = []
	# If a handler goes to another time, the rest has not happened.
	var jumps := _jumps
	for command: Callable in commands:
		if _jumps == jumps:
			command.call()
	for happening: Dictionary in events:
		if _jumps == jumps:
			_tell(happening)
	if crowd != null:
		var multimesh: MultiMesh = crowd.get("multimesh")
		if multimesh != null:
			fill_multimesh(multimesh)


func _tell(happening: Dictionary) -> void:
	var type: int = happening.type
	var npc: int = happening.npc
	if type == Event.LOG:
		print(describe(npc).name if has_npc(npc) else "", ": ", happening.text)
	elif type == Event.RELOAD and happening.value == 1:
		print("Ebertan has reloaded ", happening.name)
		_roster.try_again()
	elif _ENDING_BEHAVIOURS & 1 << type and has_npc(npc):
		var now := describe(npc)
		if not now.alive or now.fault != "":
			_halt_actions(npc)
	var agent := _roster.agent_of(npc)
	if agent != null:
		agent._tell(happening)
	if event_types & 1 << type:
		event.emit(happening)
