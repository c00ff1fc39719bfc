extends RefCounted
## Which agent is which NPC. Agents come and go between ticks, when they have been given their places.

const Event := EbertanWorld.Event
const Parameters := preload("parameters.gd")

const SIGNALLED := (
	1 << Event.STATE | 1 << Event.SAY | 1 << Event.CAST | 1 << Event.OUTCOME | 1 << Event.HIT
	| 1 << Event.DEATH | 1 << Event.SPAWN
)

var _world: EbertanWorld
var _is_stale := false
var _agents := {}  # by their NPCs
var _names: Dictionary[int, String] = {}  # of their NPCs, by the agents' instance ids


func _init(world: EbertanWorld) -> void:
	_world = world


## An agent may have come, gone or changed its behaviour.
func note_stale() -> void:
	_is_stale = true
	_world._call_first(settle)


func agent_of(npc: int) -> EbertanAgent:
	var agent: Variant = _agents.get(npc)
	return agent if is_instance_valid(agent) else null


func agents_in_tree() -> Array[EbertanAgent]:
	var found: Array[EbertanAgent] = []
	if _world.is_inside_tree():
		for agent: EbertanAgent in _world.get_tree().get_nodes_in_group(EbertanAgent._GROUP):
			if agent.world == _world:
				found.append(agent)
	return found


func event_types() -> int:
	return 0 if _agents.is_empty() else SIGNALLED


## The physics bodies of all agents.
func rids() -> Array[RID]:
	var found: Array[RID] = []
	for agent: EbertanAgent in _placed_agents():
		var body := agent.get_parent()
		if body is CollisionObject3D or body is CollisionObject2D:
			found.append(body.call("get_rid"))
	return found


## After a new load, every agent joins where it stands.
func start_again() -> void:
	_agents.clear()
	for agent: EbertanAgent in agents_in_tree():
		agent._is_left_out = false
	note_stale()


## After a save or a snapshot, each agent is the NPC of its name. `exact` is from `bodies`.
func find_again(exact: Dictionary) -> void:
	_is_stale = false
	_agents.clear()
	var lost: Array[EbertanAgent] = []
	for agent: EbertanAgent in agents_in_tree():
		var npc := _world.find_npc(_name_for(agent))
		var is_found := npc != 0 and npc not in _agents and agent._has_body()
		if is_found:
			_take_over(agent, npc)
			var body: Dictionary = exact.get(npc, {})
			for property: StringName in body:
				agent.get_parent().set(property, body[property])
		elif not agent._is_left_out:
			lost.append(agent)
		agent._is_left_out = not is_found
	_note_change()
	var with_bodies: Array = _world._npcs_with_bodies()
	for agent: EbertanAgent in lost:
		agent.left_out.emit()
	for npc: int in with_bodies:
		if npc not in _agents:
			_world.agent_missing.emit(_world.describe(npc).name)


## A file has changed.
func try_again() -> void:
	for agent: EbertanAgent in agents_in_tree():
		if agent._has_failed:
			agent._has_failed = false
			agent._is_left_out = false
			agent._wants_start = true
			note_stale()


func note_behaviour(npc: int) -> void:
	var agent := agent_of(npc)
	if agent != null:
		agent._has_failed = false
		_bind(agent, npc)


func note_removed(npc: int) -> void:
	var agent := agent_of(npc)
	if agent != null:
		_agents.erase(npc)
		_note_change()
		agent._is_left_out = true
		agent.left_out.emit()


func bodies() -> Dictionary:
	var all := {}
	for npc: int in _agents:
		var body := agent_of(npc).get_parent()
		all[npc] = {&"transform": body.get("transform")}
		if body is CharacterBody3D or body is CharacterBody2D:
			all[npc][&"velocity"] = body.get("velocity")
	return all


func settle() -> void:
	if not _is_stale or not _world._is_loaded or _world._is_ticking:
		return
	_is_stale = false
	var is_any_leaving := false
	for npc: int in _agents.keys():
		var agent := agent_of(npc)
		if agent != null and _is_leaving(agent):
			is_any_leaving = true
		elif agent == null or not agent.is_inside_tree() or agent.world != _world:
			_agents.erase(npc)
			if _world.has_npc(npc):
				_world.remove_npc(npc)
	# All are added before any starts, as its parameters may name another.
	var agents := agents_in_tree()
	for agent: EbertanAgent in agents:
		if agent.npc == 0 and not agent._is_left_out:
			_add(agent)
	_note_change()
	for agent: EbertanAgent in agents:
		if agent._wants_start and agent.npc != 0:
			_start(agent)
	if is_any_leaving:
		note_stale()


func report_bodies() -> void:
	settle()
	var report := []
	for agent: EbertanAgent in _placed_agents():
		var keeps_own_facing := agent._is_driven and not agent.turns_body
		report.append(agent._npc)
		report.append(agent._position())
		report.append(agent.facing if keeps_own_facing else agent._rotation())
	if not report.is_empty():
		_world._report_bodies(report)


func steer(seconds: float) -> void:
	settle()
	if _agents.is_empty():
		return
	var wishes: Array = _world._steering()
	var indices: Dictionary[int, int] = {}
	for at: int in range(0, wishes.size(), 4):
		indices[wishes[at]] = at
	for agent: EbertanAgent in _placed_agents():
		var npc := agent._npc
		if not agent._is_driven or not agent.can_process():
			continue
		if npc in indices:
			agent.facing = wishes[indices[npc] + 3]
			agent._steer(wishes[indices[npc] + 1], wishes[indices[npc] + 2], seconds)
		else:  # it is dead
			agent._steer(agent._position() * 0, agent._position(), seconds)


# Those whose bodies have a position.
func _placed_agents() -> Array[EbertanAgent]:
	var found: Array[EbertanAgent] = []
	for npc: int in _agents:
		var agent := agent_of(npc)
		if agent != null and agent.is_inside_tree():
			found.append(agent)
	return found


# Children leave the tree before their parent. A level that saves as it leaves must still have them.
func _is_leaving(agent: EbertanAgent) -> bool:
	if agent.is_inside_tree():
		return false
	var top: Node = _world
	while top.get_parent() != null:
		top = top.get_parent()
	return top.is_ancestor_of(agent)


func _add(agent: EbertanAgent) -> void:
	agent._is_left_out = true
	if not agent._has_body():
		_world._fail("%s: %s" % [agent.get_path(), EbertanAgent._NO_BODY])
		return
	if (agent is EbertanAgent2D) != _world._layout.is_2d:
		var dimension := "2D" if _world._layout.is_2d else "3D"
		_world._fail("%s: its world is %s; set the world's Dimension" % [agent.get_path(), dimension])
		return
	var name := _name_for(agent)
	var npc := _world.find_npc(name)
	if npc != 0 and npc not in _agents:
		_take_over(agent, npc)
		return
	npc = _world.add_npc(
		agent._position(), agent.character, agent.actions, "", {}, agent.side, name, agent.mover, true
	)
	agent._has_failed = npc == 0
	if npc == 0:
		push_error("%s could not join its world." % agent.get_path())
		return
	_world._move_npc(npc, agent._position(), agent._rotation())
	if not agent.squad.is_empty():
		_world.set_squad(npc, agent.squad)
	_bind(agent, npc)
	agent._wants_start = not agent.behaviour.is_empty()


func _start(agent: EbertanAgent) -> void:
	agent._wants_start = false
	var parameters := {} if agent.behaviour.is_empty() else Parameters.resolved(agent)
	if not _world.set_behaviour(agent._npc, agent.behaviour, parameters, agent.think_every):
		agent._has_failed = true
		push_error("%s could not start its behaviour." % agent.get_path())


func _take_over(agent: EbertanAgent, npc: int) -> void:
	var known := _bind(agent, npc)
	if not known.game_moves:
		_world._take_body(npc)
	agent._wants_start = false
	agent._has_failed = agent._has_failed and known.behaviour == ""
	agent._put(known.position, agent.facing)


func _bind(agent: EbertanAgent, npc: int) -> Dictionary:
	var known := _world.describe(npc)
	_agents[npc] = agent
	_names[agent.get_instance_id()] = known.name
	agent._npc = npc
	agent._is_left_out = false
	agent._is_driven = known.behaviour != ""
	agent._is_dead = not known.alive
	agent.state = known.state
	agent.facing = known.rotation
	return known


# Of two bodies with one name, the later goes by its path.
func _name_for(agent: EbertanAgent) -> String:
	if not agent.npc_name.is_empty():
		return agent.npc_name
	if agent.get_instance_id() in _names:
		return _names[agent.get_instance_id()]
	var body := agent.get_parent()
	var path := str(_world.get_path_to(body.get_parent())).path_join(body.name)
	var is_later := _world.find_npc(path) != 0 or _world.find_npc(body.name) in _agents
	return path if is_later else str(body.name)


func _note_change() -> void:
	if _world._level != null:
		_world._level.see_through(rids())
	_world._set_agents(PackedInt64Array(_agents.keys()))
	for id: int in _names.keys():
		if not is_instance_id_valid(id):
			_names.erase(id)
