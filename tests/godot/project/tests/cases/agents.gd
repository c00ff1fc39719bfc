extends "../case.gd"

const GUARD = {character = "Guard", actions = "Spells", behaviour = "GuardTree"}


func test_a_guard_walks_a_path_of_the_scene():
	add(EbertanWorld)
	var path = add(Path3D, {name = "Round", curve = Curve3D.new(), position = Vector3(0, 0, -4)})
	path.curve.add_point(Vector3(5, 0, 0))
	path.curve.add_point(Vector3(-5, 0, 0))
	var agent = agent_at(Vector3.ZERO, GUARD.merged({parameters = {round = ^"../../Round", pause = 0}}))
	await until(func(): return agent.body.position.distance_to(Vector3(5, 0, -4)) < 1, 8)
	await until(func(): return agent.body.position.x < 0, 8)
	check(-agent.body.basis.z.x < -0.99, "it faces the way that it goes")
	check(agent.velocity.is_equal_approx(agent.body.velocity) and agent.velocity.x < -1)


func test_a_game_may_move_the_body_itself():
	var world = add(EbertanWorld)
	var agent = agent_at(Vector3.ZERO, GUARD.merged({moves_body = false}))
	world.give_task(agent.npc, [Vector3(0, 0, 9)])
	await frames(30)
	same(agent.body.position, Vector3.ZERO)
	check(agent.velocity.z > 1, agent.velocity)


func test_a_fight_gives_its_signals_in_order():
	var world = add(EbertanWorld)
	var guard = agent_at(Vector3.ZERO, GUARD)
	var player = agent_at(Vector3(4, 0, 0))
	var told = []
	guard.state_changed.connect(func(from, to, _animation): told.append([from, to]))
	guard.cast_started.connect(func(_action, target, _seconds): told.append(["cast", target]))
	player.hit.connect(func(amount, attacker): told.append(["hit", amount > 0, attacker]))
	player.died.connect(func(killer): told.append(["died", killer]))
	await until(func(): return player.hp == 0, 20)
	await frames(1)
	same(told[0], ["Watch", "Fight"])
	check(told.find(["cast", player]) < told.find(["hit", true, guard]), told)
	check(told.find(["hit", true, guard]) < told.find(["died", guard]), told)
	world.revive(player.npc)
	await player.revived
	same(player.hp, 100.0)


func test_a_handler_may_free_bodies_and_spawn_others():
	var world = add(EbertanWorld)
	var agents = [agent_at(Vector3.ZERO), agent_at(Vector3(2, 0, 0))]
	agents[0].died.connect(func(_killer):
		agents[1].body.free()
		agents.append(agent_at(Vector3(9, 0, 0), GUARD)))
	world.hurt(agents[0].npc, 1000)
	world.hurt(agents[1].npc, 1000)
	await frames(3)
	same(world.npcs(), PackedInt64Array([agents[0].npc, agents[2].npc]))


func test_an_agent_starts_where_it_is_put_after_it_is_added_and_keeps_its_npc_when_moved_in_the_tree():
	var world = add(EbertanWorld)
	var agent = agent_at(Vector3.ZERO, GUARD)
	agent.body.position = Vector3(20, 0, 20)
	await frames(2)
	var npc = agent.npc
	agent.body.reparent(add(Node3D))
	await frames(120)
	same([agent.npc, world.position_of(npc)], [npc, Vector3(20, 0, 20)])
	agent.body.queue_free()
	await frames(3)
	check(not world.has_npc(npc))


func test_bodies_of_one_name_are_told_apart_and_the_feet_are_under_the_shape():
	var world = add(EbertanWorld, {name = "World"})
	var agents = ["A", "B"].map(func(room): return agent_at(Vector3.UP, {}, add(Node3D, {name = room})))
	for agent in agents:
		agent.body.name = "Guard"
		agent.body.get_child(0).position = Vector3.ZERO
	same(agents.map(func(agent): return world.describe(agent.npc).name), ["Guard", "../B/Guard"])
	check(is_equal_approx(world.position_of(agents[0].npc).y, 0.7))


func test_an_agent_takes_over_the_npc_of_its_name():
	var world = add(EbertanWorld, {scenario = "intruder"})
	var agent = agent_at(Vector3.ZERO, {npc_name = "Intruder"})
	same(agent.npc, world.find_npc("Intruder"))
	same(agent.body.position, Vector3(44.5, 0, 33.5))
	await until(func(): return agent.body.position.distance_to(Vector3(44.5, 0, 33.5)) > 3, 10)


func test_going_back_tells_who_is_left_out_and_who_is_missing():
	var world = add(EbertanWorld)
	var early = agent_at(Vector3(3, 0, 0), {npc_name = "Early"})
	var save = world.save()
	var snapshot = world.snapshot()
	var told = []
	world.agent_missing.connect(func(npc_name): told.append(agent_at(Vector3.ZERO, {npc_name = npc_name})))
	for go_back in [world.restore.bind(snapshot), world.load_save.bind(save)]:
		early.body.free()
		var late = agent_at(Vector3.ZERO, {npc_name = "Late"})
		late.left_out.connect(late.body.queue_free)
		await frames(2)
		same(go_back.call(), OK)
		await frames(3)
		early = told.pop_back()
		same([is_instance_valid(late), early.body.position, world.npcs().size()], [false, Vector3(3, 0, 0), 1])


func test_the_dead_are_missed_too():
	var world = add(EbertanWorld)
	var agent = agent_at(Vector3.ZERO, {npc_name = "Corpse"})
	world.hurt(agent.npc, 1000)
	var save = world.save()
	agent.body.free()
	var missing = []
	world.agent_missing.connect(missing.append)
	world.load_save(save)
	same(missing, ["Corpse"])


## A level with a world, and a body named Guard in each of the rooms A and B.
func two_rooms():
	var level = Node3D.new()
	var parts = {level = level, world = add(EbertanWorld, {}, level)}
	for room in ["A", "B"]:
		parts[room] = agent_at(Vector3(30 * parts.size(), 0, 0), GUARD, add(Node3D, {name = room}, level))
		parts[room].body.name = "Guard"
	add_child(level)
	return parts


func test_a_level_can_save_as_it_leaves_the_tree():
	var old = two_rooms()
	old.world.hurt(old.B.npc, 40)
	var hp = old.B.hp
	var saves = []
	for node in [old.world, old.level]:
		node.tree_exiting.connect(func(): saves.append(old.world.save()))
	old.level.free()
	same(saves.size(), 2)
	for save in saves:
		var again = two_rooms()
		same(again.world.load_save(save), OK)
		same([again.world.npcs().size(), again.B.hp], [2, hp])
		again.level.free()


func test_a_save_tells_bodies_of_one_name_apart_in_a_new_scene():
	var old = two_rooms()
	await frames(2)
	old.A.body.free()
	var save = old.world.save()
	old.level.free()
	var again = two_rooms()
	same(again.world.load_save(save), OK)
	same([again.A.npc, again.B.npc], [0, again.world.npcs()[0]])


func test_nothing_is_told_of_a_time_that_a_handler_has_left():
	var world = add(EbertanWorld)
	var agent = agent_at(Vector3.ZERO)
	var checkpoint = world.snapshot()
	var told = []
	agent.hit.connect(func(_amount, _attacker): told.append(world.restore(checkpoint)))
	agent.died.connect(told.append)
	world.hurt(agent.npc, 1000)
	await frames(3)
	same([told, agent.hp], [[OK], 100.0])


func test_the_worlds_orders_reach_the_agent():
	var world = add(EbertanWorld)
	var agent = agent_at(Vector3.ZERO, {character = "Guard"})
	world.move_npc(agent.npc, Vector3(9, 0, 9))
	await frames(2)
	same([agent.body.position, world.position_of(agent.npc)], [Vector3(9, 0, 9), Vector3(9, 0, 9)])
	check(world.set_behaviour(agent.npc, "GuardTree"))
	world.give_task(agent.npc, [Vector3(9, 0, 19)])
	await until(func(): return agent.body.position.z > 12, 5)
	agent.left_out.connect(remove_child.bind(agent.body))
	world.remove_npc(agent.npc)
	await frames(2)
	same([agent.is_inside_tree(), agent.npc, agent.hp], [false, 0, 0.0])
	add_child(agent.body)
	check(world.has_npc(agent.npc), "a pooled body joins again")


func test_a_body_goes_where_its_npc_respawns():
	write("user://respawn.xml", """<Scenario tickRate="60"><Map width="32" depth="32"/><NPC><Name>Bo</Name>
		<Character>Guard</Character><Position><X>4</X><Z>4</Z></Position><Respawn seconds="0.2"/></NPC></Scenario>""")
	var world = add(EbertanWorld, {scenario = "user://respawn.xml"})
	var agent = agent_at(Vector3.ZERO, {npc_name = "Bo"})
	await frames(2)
	agent.body.position = Vector3(20, 0, 20)
	await frames(2)
	world.hurt(agent.npc, 9000)
	await agent.revived
	await frames(2)
	same([agent.body.position, world.position_of(agent.npc)], [Vector3(4.5, 0, 4.5), Vector3(4.5, 0, 4.5)])


func test_a_world_can_be_told_that_it_is_2d():
	add(EbertanWorld)
	same(agent_at(Vector2(5, 5)).npc, 0)
	take_error("set the world's Dimension")
	var room = add(Node)
	var world = add(EbertanWorld, {dimension = EbertanWorld.Dimension.IN_2D}, room)
	same(world.position_of(agent_at(Vector2(64, 32), {}, room).npc), Vector2(64, 32))


func test_a_tick_does_not_wait_for_a_busy_thread_pool():
	var worlds = [1, 4].map(func(threads):
		return add(EbertanWorld, {scenario = "patrol", threads = threads, ticks_with_physics = false}))
	var cores = OS.get_processor_count()
	var arrived := Semaphore.new()
	var gate := Semaphore.new()
	var block = func(_index):
		arrived.post()
		gate.wait()
	var group = WorkerThreadPool.add_group_task(block, cores, -1, true)
	for _core in cores:
		arrived.wait()
	for _tick in 20:
		for world in worlds:
			world.tick()
	gate.post(cores)
	WorkerThreadPool.wait_for_group_task_completion(group)
	same(worlds[1].world_hash(), worlds[0].world_hash())


func test_each_world_has_the_agents_that_are_nearest():
	var rooms = [add(Node3D), add(Node3D)]
	var agents = rooms.map(func(room): return agent_at(Vector3.ZERO, {}, room))
	var worlds = rooms.map(func(room): return add(EbertanWorld, {}, room))
	same(worlds.map(func(world): return world.agent_of(world.npcs()[0])), agents)


func test_a_paused_tree_does_not_tick():
	var world = add(EbertanWorld)
	await frames(1)
	var before = world.info().tick
	await frames(5)
	get_tree().paused = true
	await frames(5)
	get_tree().paused = false
	same(world.info().tick, before + 5)


func test_bad_calls_are_errors_that_change_nothing():
	var unloaded := EbertanWorld.new()
	unloaded.tick()
	take_error("has not been loaded")
	unloaded.free()
	var world = add(EbertanWorld)
	var agent = agent_at(Vector3.ZERO, {behaviour = "GaurdTree"})
	check(agent.npc != 0)
	take_error('did you mean "GuardTree"?')
	take_error(str(agent.get_path()))
	var before = world.world_hash()
	world.hurt(-1, 5)
	take_error("-1 is out of range")
	world.move_npc(agent.npc, Vector2.ONE)
	take_error("this world takes a Vector3")
	same(world.add_npc(Vector3(NAN, 0, 0)), 0)
	take_error("not finite")
	same(world.load_save(PackedByteArray([1, 2, 3])), FAILED)
	take_error("save")
	same(world.load_save(PackedByteArray()), FAILED)
	take_error("the save is empty")
	same(world.restore(add(EbertanWorld, {}, add(Node)).snapshot()), FAILED)
	take_error("belongs to another world")
	same(world.world_hash(), before)
