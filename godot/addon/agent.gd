@tool
@abstract
class_name EbertanAgent
extends Node
## The brain of the body that it is a child of. See [EbertanAgent3D] and [EbertanAgent2D].
##
## It is an NPC of the nearest [EbertanWorld] for as long as it is in the tree. Without a
## [member behaviour] it is a player, whom you move, and whom the others see and fight.
## Where a signal names another agent, that is null if there is none.

signal state_changed(from: String, to: String, animation: String)
signal said(text: String)
signal cast_started(action: String, target: EbertanAgent, seconds: float)
## [param outcome] is "works", "fizzles", "backfires" or "interrupted".
signal cast_ended(action: String, target: EbertanAgent, outcome: String)
signal hit(amount: float, attacker: EbertanAgent)
signal died(killer: EbertanAgent)
signal revived
## Its NPC was removed, or is not in the save or snapshot that the world has gone to. Free the body,
## as a rule. It joins as a new NPC if it enters the tree again.
signal left_out

const Catalog := preload("parts/catalog.gd")
const Parameters := preload("parts/parameters.gd")

const _GROUP := &"_ebertan_agents"
const _NO_BODY := "An agent must be the child of a CharacterBody, or another node, of its own dimension."
const _KINDS_OF_NAMES := {
	"character": "characters", "actions": "actions", "mover": "movers", "behaviour": "behaviours"
}

## What saves and behaviours know it by; the body's name if this is empty. If the scenario has an
## NPC of this name, the agent is that one, and the body is put where that stands.
@export var npc_name := ""
## Its hp, speed and senses: a file in [code]characters/[/code], or a shipped one.
@export var character := ""
## What it can cast: a file in [code]actions/[/code].
@export var actions := ""
## How it crosses the ground: a file in [code]movers/[/code].
@export var mover := ""
## Those of other sides are its enemies. With -1 it is on its character's.
@export_range(-1, 65535) var side := -1
@export var squad := ""
## Turn it off to move the body yourself, by [code]velocity[/code].
@export var moves_body := true
@export var turns_body := true
@export_flags_3d_navigation var navigation_layers := 1
## It thinks in every n-th tick.
@export_range(1, 60, 1, "or_greater") var think_every := 1
## The name of a machine, a tree or a plugin's behaviour; or a file. Setting it starts it afresh.
@export var behaviour := "":
	set(value):
		behaviour = value
		_start_afresh()
		notify_property_list_changed()
## The behaviour's, by name. A place is a vector or a node, and a list of places may be a path or
## a node with a marker for each. An NPC is a name, an agent or its body.
@export_storage var parameters := {}:
	set(value):
		parameters = value
		_start_afresh()

var world: EbertanWorld:
	get:
		if not is_instance_valid(world):
			world = EbertanWorld.nearest_to(self)
		return world
## What the world's methods know it by, or 0 while it is in no world.
var npc: int:
	get:
		if world == null:
			return 0
		world._roster.settle()
		return _npc if world._roster.agent_of(_npc) == self else 0
var state := ""
var hp: float:
	get:
		return 0.0 if npc == 0 else world.variable_of(_npc, "hp")
## The rotation that it wants its body to have, in radians.
var facing := 0.0

var _npc := 0
var _is_left_out := false
var _wants_start := false
var _has_failed := false  # to join or to start, which an edited file may mend
var _is_driven := false
var _is_dead := false


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			add_to_group(_GROUP)
			world = null
			_is_left_out = false
			EbertanWorld._note_agents(get_tree())
		NOTIFICATION_EXIT_TREE:
			EbertanWorld._note_agents(get_tree())
		NOTIFICATION_EDITOR_PRE_SAVE:
			var known := Catalog.describe(self)
			if known.error == "":
				parameters = Parameters.only_declared(parameters, _declared())


func _get_configuration_warnings() -> PackedStringArray:
	var error: String = Catalog.describe(self).error if _has_body() else _NO_BODY
	return error.split("\n", false)


func _validate_property(property: Dictionary) -> void:
	if Engine.is_editor_hint() and property.name in _KINDS_OF_NAMES:
		var kind: String = _KINDS_OF_NAMES[property.name]
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(Catalog.names(self, kind))


func _get_property_list() -> Array[Dictionary]:
	var properties: Array[Dictionary] = []
	for parameter: Dictionary in _declared():
		properties.append(Parameters.property_for(parameter))
	return properties


func _get(property: StringName) -> Variant:
	if not property.begins_with(Parameters.PREFIX):
		return null
	return parameters.get(property.trim_prefix(Parameters.PREFIX), _property_get_revert(property))


func _set(property: StringName, value: Variant) -> bool:
	if not property.begins_with(Parameters.PREFIX):
		return false
	var changed := parameters.duplicate()  # a scene's instances may share it
	changed[property.trim_prefix(Parameters.PREFIX)] = value
	if is_same(value, _property_get_revert(property)):
		changed.erase(property.trim_prefix(Parameters.PREFIX))
	parameters = changed
	return true


func _property_can_revert(property: StringName) -> bool:
	return property.begins_with(Parameters.PREFIX)


func _property_get_revert(property: StringName) -> Variant:
	if property.begins_with(Parameters.PREFIX):
		for parameter: Dictionary in _declared():
			if Parameters.PREFIX + str(parameter.name) == property:
				return Parameters.default_of(parameter)
	return null


@abstract func _has_body() -> bool

# Where the body's feet are.
@abstract func _position() -> Variant

@abstract func _rotation() -> float

@abstract func _put(feet: Variant, rotation: float) -> void

@abstract func _steer(wanted: Variant, corner: Variant, seconds: float) -> void


func _declared() -> Array:
	return Catalog.describe(self).parameters if Engine.is_editor_hint() else []


func _start_afresh() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif _npc != 0 and world != null:
		_wants_start = true
		world._roster.note_stale()


# move_and_slide goes by the frame's time, so a velocity is scaled for a step of another length.
func _frames_in(seconds: float) -> float:
	var frame := get_process_delta_time()
	if Engine.is_in_physics_frame():
		frame = get_physics_process_delta_time()
	return seconds / frame if frame > 0 else 0.0


func _tell(happening: Dictionary) -> void:
	var other_npc: int = happening.other
	var other := world.agent_of(other_npc)
	match happening.type:
		EbertanWorld.Event.STATE:
			state = happening.name
			state_changed.emit(happening.text, state, happening.animation)
		EbertanWorld.Event.SAY:
			said.emit(happening.text)
		EbertanWorld.Event.CAST:
			cast_started.emit(happening.name, other, happening.value)
		EbertanWorld.Event.OUTCOME:
			cast_ended.emit(happening.name, other, happening.text)
		EbertanWorld.Event.HIT:
			hit.emit(happening.value, other)
		EbertanWorld.Event.DEATH:
			_is_dead = true
			died.emit(other)
		EbertanWorld.Event.SPAWN:
			if _is_dead:
				_is_dead = false
				if is_inside_tree():
					_put(world.position_of(_npc), _rotation())
				revived.emit()
