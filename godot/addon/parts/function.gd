@tool
extends RefCounted
## One method of an EbertanFunctions, as the world calls it.

## As in ebt_function and ebt_performance.
enum Kind { QUERY, COMMAND, LASTING }
enum Step { START, RUN, HALT }

const Function := preload("function.gd")
const Type := preload("parameters.gd").Type

const TYPES := {
	TYPE_BOOL: Type.BOOLEAN,
	TYPE_INT: Type.NUMBER,
	TYPE_FLOAT: Type.NUMBER,
	TYPE_STRING: Type.NAME,
	TYPE_STRING_NAME: Type.NAME,
	TYPE_VECTOR2: Type.POINT,
	TYPE_VECTOR3: Type.POINT,
}

var name: String
## Why it cannot be offered.
var error := ""

var _owner: EbertanFunctions
var _world: EbertanWorld
var _kind := Kind.QUERY
var _caller := ""  # the name of the first parameter, if that is for the caller
var _parameters: Array[Dictionary] = []
var _result := Type.NONE
var _performers: Dictionary[int, bool] = {}  # the NPCs that are in the middle of it


## In the editor there is no `owner` and no `world`, and they are never called.
static func all_in(script: Script, owner: EbertanFunctions, world: EbertanWorld) -> Array[Function]:
	var found: Dictionary[String, Function] = {}
	for method: Dictionary in script.get_script_method_list():
		var method_name: String = method.name
		if method_name[0] not in "_@" and method_name not in found:
			var function := Function.new(method, owner, world)
			if not function.error.is_empty():
				function.error = "%s: %s" % [script.resource_path, function.error]
			found[method_name] = function
	return found.values()


func _init(method: Dictionary, owner: EbertanFunctions, world: EbertanWorld) -> void:
	name = method.name
	_owner = owner
	_world = world
	var arguments: Array = method.args
	if not arguments.is_empty() and arguments[0].name in ["agent", "npc"]:
		_caller = arguments[0].name
		arguments = arguments.slice(1)
	for argument: Dictionary in arguments:
		var type := _type_of(argument, 'the parameter "%s"' % argument.name)
		_parameters.append({"name": argument.name, "type": type})
	var result: Dictionary = method["return"]
	if result.class_name == "EbertanFunctions.Outcome":
		_kind = Kind.LASTING
	elif result.type == TYPE_NIL and not result.usage & PROPERTY_USAGE_NIL_IS_VARIANT:
		_kind = Kind.COMMAND
	else:
		_result = _type_of(result, "the result")


func declaration() -> Dictionary:
	var callable: Callable = [_ask, _queue, _perform][_kind]
	return {
		"name": name, "kind": _kind, "parameters": _parameters, "result": _result, "callable": callable
	}


## The world halts an action that a behaviour leaves. This is for a behaviour that has ended.
func halt(npc: int) -> void:
	if npc in _performers:
		_halt(npc)


func has_performers() -> bool:
	return not _performers.is_empty()


## After a load or a restore. Those that go on are known again by their next think.
func forget_performers() -> void:
	_performers.clear()


func _type_of(property: Dictionary, what: String) -> Type:
	if str(property.class_name).begins_with("EbertanAgent"):
		return Type.NPC
	if property.type not in TYPES:
		error = "%s of %s must be a bool, int, float, String, vector or EbertanAgent" % [what, name]
		error += "; or start the method's name with _, if behaviours do not call it"
	return TYPES.get(property.type, Type.NONE)


func _ask(npc: int, arguments: Array) -> Variant:
	var answer: Variant = _call(name, npc, arguments)
	if _result != Type.NPC:
		return answer
	var agent: EbertanAgent = answer
	return 0 if agent == null else agent.npc


func _queue(npc: int, arguments: Array) -> void:
	_world._commands.append(_call.bind(name, npc, arguments))


func _perform(npc: int, arguments: Array, step: Step, seconds: float) -> Variant:
	if is_instance_valid(_owner):
		_owner.is_starting = step == Step.START
		_owner.seconds_running = seconds
	if step == Step.HALT:
		_halt(npc)
		return null
	var outcome: Variant = _call(name, npc, arguments)
	if outcome == EbertanFunctions.Outcome.RUNNING:
		_performers[npc] = true
	else:
		_performers.erase(npc)
	return outcome


func _halt(npc: int) -> void:
	_performers.erase(npc)
	if is_instance_valid(_owner) and _owner.has_method("_halt_" + name):
		_call("_halt_" + name, npc, [])


func _call(method: String, npc: int, arguments: Array) -> Variant:
	if not is_instance_valid(_owner):
		return null
	for index: int in arguments.size():
		if _parameters[index].type == Type.NPC:
			var other: int = arguments[index]
			arguments[index] = _world.agent_of(other)
	if _caller == "npc":
		arguments.push_front(npc)
	elif _caller == "agent":
		arguments.push_front(_world.agent_of(npc))
	return _owner.callv(method, arguments)
