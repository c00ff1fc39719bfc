extends SceneTree
## What 10,000 NPCs cost in Godot: against `ebertan run`, and against plain GDScript. See run.sh.

const Patroller := preload("patroller.gd")

const SCENARIO := "res://patrol.xml"
const WARM_UP := 60
const TICKS := 300
const ROUNDS := 5
const BATCH := 256


## Notes what the machine senses in each think, for a twin in GDScript.
class Spy:
	extends EbertanFunctions
	var twins: Dictionary[int, Patroller] = {}
	var notes: Array[Array] = []

	func note(npc: int, sees: bool, is_gone: bool, moves: bool, resources: float) -> bool:
		if npc not in twins:
			twins[npc] = Patroller.new()
		notes.append([twins[npc], sees, not is_gone, moves, resources])
		return false

	# As in the world, a batch thinks while its senses are still in the cache. Gives microseconds.
	func _let_twins_think() -> int:
		var took := 0
		for first: int in range(0, notes.size(), BATCH):
			var batch: Array[Patroller] = []
			for senses: Array in notes.slice(first, first + BATCH):
				var twin: Patroller = senses[0]
				twin.sees_enemy = senses[1]
				twin.has_target = senses[2]
				twin.under_way = senses[3]
				twin.resources = senses[4]
				batch.append(twin)
			var start := Time.get_ticks_usec()
			for twin: Patroller in batch:
				twin.think()
			took += Time.get_ticks_usec() - start
		return took


func _initialize() -> void:
	_run.call_deferred(OS.get_cmdline_user_args()[0])


func _run(ebertan: String) -> void:
	var config := "res://addons/ebertan/bin/linux/ebertan/config/"
	_write(SCENARIO, FileAccess.get_file_as_string(config + "patrol.xml").replace("PatrolFSM", "Patrol"))
	print("Against `ebertan run` on as many threads, as medians of %d rounds:" % ROUNDS)
	var agrees := _compare_ticks(ebertan, "one thread", 1, false)
	agrees = _compare_ticks(ebertan, "default threads", 0, false) and agrees
	agrees = _compare_ticks(ebertan, "default threads, with a MultiMesh", 0, true) and agrees
	agrees = _compare_decisions(config) and agrees
	quit(0 if agrees else 1)


func _compare_ticks(ebertan: String, title: String, threads: int, draws: bool) -> bool:
	var means := PackedFloat64Array()
	var worsts := PackedFloat64Array()
	var milliseconds := PackedFloat64Array()
	for _round: int in ROUNDS:
		var theirs := _command_line(ebertan, threads if threads > 0 else OS.get_processor_count())
		var world := _new_world(SCENARIO, threads)
		if draws:
			var crowd := MultiMeshInstance3D.new()
			crowd.multimesh = MultiMesh.new()
			crowd.multimesh.transform_format = MultiMesh.TRANSFORM_3D
			world.add_child(crowd)
			world.crowd = crowd
		var total := 0.0
		var worst := 0.0
		for tick: int in WARM_UP + TICKS:
			var start := Time.get_ticks_usec()
			world.tick()
			if tick % 8 == 0:  # as often as a debug build looks for edited files
				world.reload()
			var took := (Time.get_ticks_usec() - start) / 1000.0 if tick >= WARM_UP else 0.0
			total += took
			worst = maxf(worst, took)
		if world.world_hash() != theirs.hash:
			push_error("the hashes differ")
			return false
		world.free()
		var their_mean: float = theirs.timing.tick_ms.mean
		var their_worst: float = theirs.timing.tick_ms.max
		milliseconds.append(total / TICKS)
		means.append(total / TICKS / their_mean)
		worsts.append(worst / their_worst)
	var figures := [title, _median(milliseconds), _median(means), _median(worsts)]
	print("  %-36s %.2f ms a tick: %.2fx; the worst tick %.2fx" % figures)
	return true


# A second world, whose machine also calls the spy, makes the same decisions as the one that is timed.
func _compare_decisions(config: String) -> bool:
	var call_of_spy := "note(ff_CanSeeEnemy, ff_EnemyDead, ff_IsMoving, resources)"
	var machine := FileAccess.get_file_as_string(config + "machines/Patrol.xml")
	machine = machine.replace("</Enter>", '</Enter><Transition to="Patrol" when="%s"/>' % call_of_spy)
	_write("res://spied/machines/Patrol.xml", machine)
	_write("res://spied/patrol.xml", FileAccess.get_file_as_string(SCENARIO))
	var spy := Spy.new()
	var spied := _new_world("res://spied/patrol.xml", 1, spy)
	spied.event_types = 1 << EbertanWorld.Event.DEATH
	spied.event.connect(func(happening: Dictionary) -> void: spy.twins.erase(happening.npc))
	var world := _new_world(SCENARIO, 1)
	var before := {}
	var microseconds := 0
	var thinks := 0
	for tick: int in WARM_UP + TICKS:
		if tick == WARM_UP:
			before = world.costs()[0]
			microseconds = 0
			thinks = 0
		world.tick()
		spy.notes.clear()
		spied.tick()
		microseconds += spy._let_twins_think()
		thinks += spy.notes.size()
	var after: Dictionary = world.costs()[0]
	var ours: float = 1.0 * (after.nanoseconds - before.nanoseconds) / (after.thinks - before.thinks)
	var theirs := 1000.0 * microseconds / thinks
	print("A decision takes %.1f ns, and %.0f ns in GDScript: %.1fx" % [ours, theirs, theirs / ours])
	for npc: int in spy.twins:
		var known := world.describe(npc)
		if known.alive and known.state != Patroller.STATE_NAMES[spy.twins[npc].state]:
			push_error("%s and its twin are in different states" % known.name)
			return false
	return true


func _command_line(ebertan: String, threads: int) -> Dictionary:
	var arguments := ["run", ProjectSettings.globalize_path(SCENARIO), "--json", "--threads", threads]
	var output := []
	OS.execute(ebertan, arguments + ["--ticks", WARM_UP + TICKS, "--warm-up", WARM_UP], output)
	return JSON.parse_string(str(output[0]))


func _new_world(scenario: String, threads: int, functions: EbertanFunctions = null) -> EbertanWorld:
	var world := EbertanWorld.new()
	world.scenario = scenario
	world.threads = threads
	if functions != null:
		world.add_child(functions)
	root.add_child(world)
	return world


func _median(values: PackedFloat64Array) -> float:
	values.sort()
	return values[values.size() >> 1]


func _write(path: String, text: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
