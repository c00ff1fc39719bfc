@tool
extends "../case.gd"
## These run inside the editor.


func properties_of(agent):
	var found = {}
	for property in agent.get_property_list():
		found[property.name] = property
	return found


func test_the_inspector_has_the_parameters_of_a_tree_that_calls_gdscript():
	var agent = agent_at(Vector3.ZERO, {behaviour = "Watchman"})
	same(agent._get_configuration_warnings(), PackedStringArray())
	same(properties_of(agent)["parameters/round"].type, TYPE_NODE_PATH)
	same(agent.get("parameters/pause"), 1.5)
	agent.set("parameters/pause", 4.0)
	same(agent.parameters, {"pause": 4.0})
	agent.set("parameters/pause", agent.property_get_revert("parameters/pause"))
	same(agent.parameters, {})


func test_the_inspector_offers_the_projects_names_and_the_shipped_ones():
	var properties = properties_of(agent_at(Vector2.ZERO))
	for name in ["Watchman", "GuardFSM", "GuardTree", "guard.lua", "Crier"]:
		check(name in properties.behaviour.hint_string.split(","), name)
	for name in ["Thief", "Guard"]:
		check(name in properties.character.hint_string.split(","), name)


func test_a_broken_behaviour_is_a_warning_on_the_node_and_keeps_its_parameters():
	write_tree("res://trees/Broken.xml", "<Sequnce/>")
	var agent = agent_at(Vector3.ZERO, {behaviour = "Broken", parameters = {"pause": 1.0}})
	check(agent._get_configuration_warnings()[0].begins_with("res://trees/Broken.xml:3: "))
	agent.notification(NOTIFICATION_EDITOR_PRE_SAVE)
	same(agent.parameters, {"pause": 1.0})
	DirAccess.remove_absolute("res://trees/Broken.xml")


func test_parameters_of_an_earlier_behaviour_are_not_saved():
	var agent = agent_at(Vector3.ZERO, {behaviour = "Watchman", parameters = {"pause": 1.0, "leash": 3.0}})
	agent.notification(NOTIFICATION_EDITOR_PRE_SAVE)
	same(agent.parameters, {"pause": 1.0})
