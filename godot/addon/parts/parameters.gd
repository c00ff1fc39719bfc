@tool
extends RefCounted
## A behaviour's parameters: as properties in the inspector, and as the world takes them.

## As in ebt_value.
enum Type { NONE, NUMBER, NAME, PLACE, NPC, BOOLEAN, POINT, LIST = 0x100 }

const PREFIX := "parameters/"


static func property_for(parameter: Dictionary) -> Dictionary:
	var property := {
		"name": PREFIX + str(parameter.name),
		"type": typeof(default_of(parameter)),
		"usage": PROPERTY_USAGE_EDITOR,
	}
	if parameter.type == Type.NUMBER and parameter.min < parameter.max:
		property.hint = PROPERTY_HINT_RANGE
		property.hint_string = "%f,%f,0.001,hide_control" % [parameter.min, parameter.max]
	return property


static func default_of(parameter: Dictionary) -> Variant:
	var text: String = parameter.default
	match parameter.type:
		Type.NUMBER:
			return text.replace(",", ".").to_float()
		Type.BOOLEAN:
			return text.to_lower() in ["true", "yes", "on", "1"]
		Type.PLACE, Type.POINT, Type.NPC, Type.PLACE | Type.LIST, Type.POINT | Type.LIST:
			return NodePath()
	return text


static func only_declared(values: Dictionary, declared: Array) -> Dictionary:
	var kept := {}
	for parameter: Dictionary in declared:
		if parameter.name in values:
			kept[parameter.name] = values[parameter.name]
	return kept


## The agent's, with positions and names in place of nodes.
static func resolved(agent: EbertanAgent) -> Dictionary:
	var values := {}
	for key: Variant in agent.parameters:
		var value: Variant = _resolve(agent.parameters[key], agent)
		if value == null:
			agent.world._fail('%s: the parameter "%s" does not refer to an existing node' % [agent.get_path(), key])
		else:
			values[key] = value
	return values


static func _resolve(value: Variant, agent: EbertanAgent) -> Variant:
	if value is Array:
		var items: Array = value
		return items.map(_resolve.bind(agent))
	if value is NodePath:
		var path: NodePath = value
		value = agent.get_node_or_null(path)
	if value is not Node:
		return value
	var node: Node = value
	for each: Node in node.get_children() + [node]:
		if each is EbertanAgent and (each as EbertanAgent).npc != 0:
			return agent.world.describe((each as EbertanAgent).npc).name
	var places := _places_of(node)
	return places[0] if places.size() == 1 else places


static func _places_of(node: Node) -> Array:
	var places := []
	if (node is Path3D or node is Path2D) and node.get("curve") != null:
		var curve: Resource = node.get("curve")
		for index: int in curve.get("point_count"):
			places.append(node.call("to_global", curve.call("get_point_position", index)))
		return places
	for child: Node in node.get_children():
		if child is Marker3D or child is Marker2D:
			places.append(child.get("global_position"))
	return [node.get("global_position")] if places.is_empty() else places
