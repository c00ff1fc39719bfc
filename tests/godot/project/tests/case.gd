@tool
extends Node

var errors: Array


func check(holds, what = ""):
	if not holds:
		push_error("a check failed: ", what)


func same(actual, expected):
	check(typeof(actual) == typeof(expected) and actual == expected, "%s is not %s" % [actual, expected])


## The next error must hold this text, and then does not fail the test.
func take_error(text):
	var error = errors.pop_front()
	check(error != null and text in error, '"%s" lacks "%s"' % [error, text])


func frames(count):
	for _frame in count:
		await get_tree().physics_frame


func until(holds, seconds):
	for _frame in seconds * 60:
		if holds.call():
			return
		await get_tree().physics_frame
	check(false, "it did not happen in %d seconds" % seconds)


func add(type, properties = {}, parent = self):
	var node = type.new()
	for key in properties:
		node.set(key, properties[key])
	parent.add_child(node)
	return node


## A floating ball, or a disc for a Vector2, with an agent.
func agent_at(position, properties = {}, parent = self):
	var is_2d = position is Vector2
	var body = CharacterBody2D.new() if is_2d else CharacterBody3D.new()
	body.position = position
	body.motion_mode = 1
	var shape = CircleShape2D.new() if is_2d else SphereShape3D.new()
	shape.radius = 6 if is_2d else 0.3
	var at = Vector2.ZERO if is_2d else Vector3(0, 0.3, 0)
	add(CollisionShape2D if is_2d else CollisionShape3D, {shape = shape, position = at}, body)
	var agent = add(EbertanAgent2D if is_2d else EbertanAgent3D, properties, body)
	parent.add_child(body)
	return agent


func write(path, text):
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func write_tree(path, nodes):
	write(path, '<root BTCPP_format="4">\n<BehaviorTree ID="Main">\n%s\n</BehaviorTree></root>' % nodes)
