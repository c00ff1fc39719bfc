extends SceneTree
## Runs each method test_* of each script in cases/, or of the one that is named after "--".
## A test fails if it prints an error that it does not take.

const Case := preload("case.gd")

const MILLISECONDS_FOR_A_TEST := 60_000

var deadline := INF


class Errors:
	extends Logger
	var seen := []

	func _log_error(_function, file, line, code, rationale, _notify, _type, _traces):
		seen.append("%s @ %s:%d" % [rationale if rationale else code, file, line])


func _initialize():
	run_all.call_deferred("".join(OS.get_cmdline_user_args()))


func _process(_delta):
	if Time.get_ticks_msec() > deadline:
		push_error("a test waits for what does not happen")
		quit(1)


func run_all(only):
	var errors := Errors.new()
	OS.add_logger(errors)
	var counts := {true: 0, false: 0}
	for file in ResourceLoader.list_directory("res://tests/cases"):
		if file.get_basename() != only and (only != "" or file == "editor.gd"):
			continue
		var script = load("res://tests/cases/" + file)
		if not script.can_instantiate():
			counts[false] += 1
			continue
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				var case: Case = script.new()
				case.errors = errors.seen
				root.add_child(case)
				deadline = Time.get_ticks_msec() + MILLISECONDS_FOR_A_TEST
				await case.call(method.name)
				await process_frame
				case.free()
				print("ok      " if errors.seen.is_empty() else "FAILED  ", file, ": ", method.name)
				counts[errors.seen.is_empty()] += 1
				errors.seen.clear()
	OS.remove_logger(errors)
	print("%d passed, %d failed" % [counts[true], counts[false]])
	quit(int(counts[false] > 0 or counts[true] == 0))
