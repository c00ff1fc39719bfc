extends "../case.gd"

var level
var world
var thief
var guard


## With only the guard of the yard, who keeps a post and faces the thief.
func start(post = Vector3(-4, 0, -1), intruder = Vector3(4, 0, -1.5)):
	level = load("res://level.tscn").instantiate()
	world = level.get_node("World")
	thief = level.get_node("Thief")
	guard = level.get_node("YardGuard")
	level.get_node("ArcadeGuard").free()
	level.get_node("GalleryGuard").free()
	guard.get_node("Agent").parameters = {round = [post]}
	guard.look_at_from_position(post, intruder)
	thief.position = intruder
	# These cases count frames, which run as fast as they can and would not wait for another thread.
	NavigationServer3D.map_set_use_async_iterations(get_viewport().find_world_3d().navigation_map, false)
	for region in level.find_children("", "NavigationRegion3D"):
		NavigationServer3D.region_set_use_async_iterations(region.get_rid(), false)
	add_child(level)
	thief.set_physics_process(false)
	level.set_physics_process(false)
	await frames(1)


func lead_to(place):
	while thief.position != place:
		thief.position = thief.position.move_toward(place, 3.5 / 60)
		await frames(1)


func test_a_guard_follows_the_player_up_the_stairs():
	await start(Vector3(3.5, 0, 4.4), Vector3(11.5, 0, 4.4))
	var agent = guard.get_node("Agent")
	await until(func(): return agent.state == "Chase", 5)
	for place in [Vector3(12.5, 0, 3.5), Vector3(12.5, 3.2, -3), Vector3(12, 3.2, -5), Vector3(3, 3.2, -5)]:
		await lead_to(place)
	await until(func(): return agent.state == "Fight" and guard.position.y > 3.1, 20)
	check(guard.is_on_floor())


func test_a_guard_notices_shoots_takes_cover_searches_and_goes_back():
	await start()
	var agent = guard.get_node("Agent")
	var states = []
	agent.state_changed.connect(func(_from, to, _animation): states.append(to))
	await until(func(): return agent.state == "Cover" and "Cast" in world.activity_of(agent.npc), 15)
	check(not world.sees(agent.npc, thief.agent.npc), "it is in cover")
	check(thief.agent.hp < 100)
	thief.position = Vector3(0, 3.2, -6)
	await until(func(): return agent.state == "Patrol", 30)
	same(states, ["Notice", "Chase", "Fight", "Cover", "Search", "Patrol"])


func test_a_save_goes_on_in_a_new_scene():
	await start()
	var agent = guard.get_node("Agent")
	await agent.cast_ended
	await until(func(): return thief.agent.hp < 100, 3)
	var saved = [world.save(), world.world_hash(), guard.position, agent.state, thief.agent.hp]
	level.free()

	await start()
	agent = guard.get_node("Agent")
	same(world.load_save(saved[0]), OK)
	same([world.world_hash(), agent.state, thief.agent.hp], [saved[1], saved[3], saved[4]])
	check(guard.position.is_equal_approx(saved[2]))
	same((await agent.cast_ended)[1], thief.agent)
	await until(func(): return agent.state == "Cover", 1)


func test_a_snapshot_plays_the_same_again():
	await start()
	await frames(30)
	world.ticks_with_physics = false
	var snapshot = world.snapshot()
	var endings = []
	for _time in 3:
		for _tick in 240:
			await frames(1)
			world.tick()
		endings.append([world.world_hash(), guard.transform])
		same(world.restore(snapshot), OK)
	check(endings[0][1] != guard.transform)
	same(endings[1], endings[0])
	same(endings[2], endings[0])


func hold(key, count):
	for pressed in [true, false]:
		var press := InputEventKey.new()
		press.physical_keycode = key
		press.pressed = pressed
		Input.parse_input_event(press)
		Input.flush_buffered_events()
		await frames(count if pressed else 1)


func test_the_keys_walk_throw_save_load_and_rewind():
	await start(Vector3(-4, 0, -1), Vector3(4, 0, -1.5))
	thief.set_physics_process(true)
	level.set_physics_process(true)
	var agent = guard.get_node("Agent")
	await hold(KEY_K, 1)
	await hold(KEY_A, 20)
	check(thief.position.x < 3, thief.position)
	await hold(KEY_SPACE, 40)
	check(agent.hp < 100)
	await hold(KEY_R, 55)
	check(agent.hp == 100 and thief.position.x > 3, thief.position)
	await hold(KEY_L, 1)
	check(is_equal_approx(thief.position.x, 4), thief.position)
