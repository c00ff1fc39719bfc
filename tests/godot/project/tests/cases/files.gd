extends "../case.gd"
## These run in the project's folder, and again from an exported pack.


func hash_after(scenario, ticks, threads = 0):
	var world = add(EbertanWorld, {threads = threads, ticks_with_physics = false})
	same(world.load_scenario(scenario), OK)
	for _tick in ticks:
		world.tick()
	return world.world_hash()


func test_the_hash_is_that_of_the_command_line():
	same(hash_after("ebertan", 600), OS.get_environment("EBERTAN_HASH"))
	same(hash_after("res://tests/files/hills.xml", 200), OS.get_environment("HILLS_HASH"))


func test_the_hash_is_the_same_on_any_number_of_threads():
	for threads in [1, 4]:
		same(hash_after("patrol", 30, threads), OS.get_environment("PATROL_HASH"))


func test_a_world_runs_outside_the_tree():
	var world := EbertanWorld.new()
	same(world.load_scenario("patrol"), OK)
	world.tick()
	same(world.info().tick, 1)
	world.free()


func test_a_scenario_in_the_user_folder_loads():
	write("user://yard/yard.xml", """<Scenario><Map width="8" depth="8"/>
		<Spawn count="3"><Name>Żółw</Name><Character>Turtle</Character></Spawn></Scenario>""")
	write("user://yard/characters/Turtle.xml", '<NPC><Attributes hp="7"/></NPC>')
	var world = add(EbertanWorld, {scenario = "user://yard/yard.xml"})
	same(world.describe(world.find_npc("Żółw3")).hp, 7.0)


func test_an_error_has_its_file_and_line_and_leaves_the_world_as_it_was():
	var world = add(EbertanWorld, {scenario = "intruder"})
	var before = world.world_hash()
	same(world.load_scenario("res://tests/files/broken.xml"), FAILED)
	take_error('did you mean "evenness"? @ res://tests/files/broken.xml:3')
	check(world.last_error().begins_with("res://tests/files/broken.xml:3: "), world.last_error())
	same(world.load_scenario("res://tests/files/none.xml"), FAILED)
	take_error("res://tests/files/none.xml")
	same([world.scenario, world.world_hash()], ["intruder", before])


func test_a_behaviour_may_be_named_by_its_path_and_its_save_holds_no_folder_of_this_computer():
	var world = add(EbertanWorld)
	for path in ["res://tests/files/trees/Stroller.xml", "res://tests/files/stroll.lua"]:
		var agent = agent_at(Vector3.ZERO, {behaviour = path})
		await until(func(): return agent.body.position.length() > 1, 20)
		agent.body.free()
	agent_at(Vector3.ZERO, {behaviour = "res://tests/files/stroll.lua"})
	var save = world.save()
	check("żółta".to_utf8_buffer().hex_encode() not in save.hex_encode())
	same(world.load_save(save), OK)


func test_a_path_means_the_same_in_any_scenario():
	write("user://paths/yard.xml", '<Scenario><Map width="64" depth="64"/></Scenario>')
	write_tree("user://mods/Caller.xml", '<ff_Say text="mine"/>')
	for scenario in ["", "intruder", "user://paths/yard.xml"]:
		var room = add(Node3D)
		var world = add(EbertanWorld, {scenario = scenario}, room)
		var agent = agent_at(Vector3(44.5, 0, 33.5), {behaviour = "user://mods/Caller.xml"}, room)
		same(await agent.said, "mine")
		check(world.set_behaviour(agent.npc, "res://tests/files/trees/Stroller.xml"))
		check(world.add_npc(Vector3(43.5, 0, 33.5), "", "", "res://tests/files/stroll.lua") != 0)
		same(world.load_save(world.save()), OK)


func test_a_plugin_in_the_addon_folder_loads():
	add(EbertanWorld)
	same(await agent_at(Vector3.ZERO, {behaviour = "Crier"}).said, "dropped in")


func test_the_demo_runs():
	var level = load("res://level.tscn").instantiate()
	add_child(level)
	var guard = level.get_node("GalleryGuard")
	await until(func(): return guard.position.x < -8 and absf(guard.position.y - 3.2) < 0.1, 15)
