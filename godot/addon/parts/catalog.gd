@tool
extends RefCounted
## What the inspector offers for an agent. Answers are kept for a moment, as it asks very often.

const Function := preload("function.gd")
const Project := preload("project.gd")

const MILLISECONDS_KEPT := 2000

static var _answers := {}
static var _stale_at := 0


## The `parameters` of the agent's behaviour, and the `error` that it would not load with.
static func describe(agent: EbertanAgent) -> Dictionary:
	if agent.behaviour.is_empty():
		return {"parameters": [], "error": ""}
	var name := Project.relative_name(agent.behaviour, agent.world)
	return _ask("_describe_behaviour", name, Project.folder_of(agent.world))


static func names(agent: EbertanAgent, kind: String) -> PackedStringArray:
	return _ask("_names", kind, Project.folder_of(agent.world))


## An empty world that knows the project's plugins and functions. The caller frees it.
static func new_core() -> EbertanCore:
	var core := EbertanCore.new()
	var functions: Array = _remembered(["functions"], _declarations)
	core._create([Project.ADDON], functions, 1, true)
	return core


static func _ask(method: String, subject: String, folder: String) -> Variant:
	var calculate := func() -> Variant:
		var core := new_core()
		var answer: Variant = core.call(method, subject, folder)
		core.free()
		return answer
	return _remembered([method, subject, folder], calculate)


static func _remembered(key: Array, calculate: Callable) -> Variant:
	if Time.get_ticks_msec() > _stale_at:
		_answers.clear()
	if key not in _answers:
		_answers[key] = calculate.call()
		_stale_at = Time.get_ticks_msec() + MILLISECONDS_KEPT
	return _answers[key]


# An agent is often edited in a scene of its own, so those of all the project's scripts count.
static func _declarations() -> Array:
	var by_name := {}
	var bases: PackedStringArray = ["EbertanFunctions"]
	for entry: Dictionary in ProjectSettings.get_global_class_list():
		if entry.base == "EbertanFunctions":
			bases.append(str(entry["class"]))
	var extending := RegEx.create_from_string(r"\bextends\s+(%s)\b" % "|".join(bases))
	for path: String in Project.files(["gd"]):
		if extending.search(FileAccess.get_file_as_string(path)) != null:
			var script := load(path) as Script
			for function: Function in [] if script == null else Function.all_in(script, null, null):
				if function.error.is_empty():
					by_name[function.name] = function.declaration()
	return by_name.values()
