extends "../case.gd"
## GDScript's functions, hot reload and the studio.


class Game:
	extends EbertanFunctions
	var told := []
	var is_open := false

	func is_door_open() -> bool:
		return is_open

	func beside(agent: EbertanAgent, cells: float) -> Vector3:
		return world.position_of(agent.npc) + Vector3.RIGHT * cells * agent.hp / 100

	func partner() -> EbertanAgent:
		return world.agent_of(world.find_npc("Partner"))

	func greet(npc: int, who: EbertanAgent, text: String, times: int, at: Vector3) -> void:
		told.append([npc, who, text, times, at])
		world.hurt(who.npc, 10)

	func pick_lock(seconds: float) -> Outcome:
		if is_starting:
			told.append("start")
		return Outcome.SUCCESS if seconds_running >= seconds else Outcome.RUNNING

	func _halt_pick_lock() -> void:
		told.append("halt")


class Untyped:
	extends EbertanFunctions

	func guess(what):
		return what


var world
var game


func start(nodes):
	write_tree("user://scripts/trees/Test.xml", nodes)
	write("user://scripts/yard.xml", '<Scenario tickRate="60"/>')
	world = EbertanWorld.new()
	world.scenario = "user://scripts/yard.xml"
	world.level = EbertanWorld.Level.GODOT
	game = add(Game, {}, world)
	add_child(world)
	return agent_at(Vector3(1, 0, 2), {behaviour = "Test"})


func test_a_tree_asks_gdscript_and_tells_it():
	var agent = start("""<Sequence><is_door_open/><RunOnce>
		<greet who="{partner()}" text="żółw" times="2" at="{beside(3)}"/></RunOnce></Sequence>""")
	var partner = agent_at(Vector3(9, 0, 9), {npc_name = "Partner"})
	await frames(5)
	same(game.told, [])
	game.is_open = true
	await frames(5)
	same(game.told, [[agent.npc, partner, "żółw", 2, Vector3(4, 0, 2)]])
	check(absf(partner.hp - 90) < 0.1, partner.hp)


func test_a_machine_asks_gdscript():
	write("user://scripts/machines/Doorman.xml", """<Machine start="Shut">
		<State name="Shut" do="Wait(100)"><Transition to="Open" when="is_door_open"/></State>
		<State name="Open" do="pick_lock(1)"/></Machine>""")
	var agent = start("<AlwaysSuccess/>")
	agent.behaviour = "Doorman"
	await frames(5)
	same(agent.state, "Shut")
	game.is_open = true
	await frames(5)
	same([agent.state, game.told], ["Open", ["start"]])


func test_a_lasting_action_goes_on_from_a_save_and_can_be_halted():
	var agent = start("""<ReactiveFallback><is_door_open/>
		<Sequence><pick_lock seconds="1"/><ff_Say text="click"/></Sequence></ReactiveFallback>""")
	await frames(30)
	same(world.load_save(world.save()), OK)
	await agent.said
	same([game.told, world.info().tick], [["start"], 61])
	await frames(5)
	game.is_open = true
	await frames(2)
	same(game.told, ["start", "start", "halt"])


func test_a_lasting_action_is_halted_when_its_behaviour_ends():
	var agent = start('<pick_lock seconds="100"/>')
	var restart = func(): agent.behaviour = "Test"
	var kill_and_revive = func():
		world.hurt(agent.npc, 1000)
		await frames(2)
		world.revive(agent.npc)
	for end in [restart, kill_and_revive, func(): agent.body.free()]:
		await frames(3)
		await end.call()
	await frames(3)
	same(game.told, ["start", "halt", "start", "halt", "start", "halt"])


func test_a_tree_that_was_broken_at_the_start_runs_once_it_is_mended():
	var agent = start('<ff_Sya text="broken"/>')
	await frames(2)
	take_error("ff_Sya")
	take_error("could not start")
	write_tree("user://scripts/trees/Test.xml", '<ff_Say text="it is mended"/>')
	while world.describe(agent.npc).behaviour == "":
		OS.delay_msec(10)
		await frames(1)
	same(await agent.said, "it is mended")


func test_a_function_without_types_is_refused():
	world = EbertanWorld.new()
	add(Untyped, {}, world)
	add_child(world)
	take_error("of guess must be a bool")


func test_an_edited_tree_takes_effect_and_a_broken_one_is_reported():
	var agent = start('<ff_Say text="old"/>')
	same(await agent.said, "old")
	write_tree("user://scripts/trees/Test.xml", '<ff_Sya text="broken"/>')
	while errors.is_empty():
		OS.delay_msec(10)
		same(await agent.said, "old")
	take_error("@ user://scripts/trees/Test.xml:3")
	write_tree("user://scripts/trees/Test.xml", '<ff_Say text="new"/>')
	while await agent.said != "new":
		OS.delay_msec(10)


func test_a_fault_in_a_script_has_its_file_and_line():
	write("user://scripts/fails.lua", 'function think()\n  error("oh no")\nend')
	start("<AlwaysSuccess/>").behaviour = "fails.lua"
	await frames(3)
	take_error("@ fails.lua:2")


func test_the_checkbox_attaches_the_studio():
	world = add(EbertanWorld, {studio = true, studio_port = 0})
	check(world.studio_address.begins_with("http://127.0.0.1:"), world.studio_address)
	var request = add(HTTPRequest)
	request.request(world.studio_address.get_slice("#", 0))
	var answer = await request.request_completed
	same(answer[1], 200)
	check("<html" in answer[3].get_string_from_utf8())
