@abstract
extends RefCounted
## Routes from Godot's navigation server, and sight from its physics.

const Roster := preload("roster.gd")

const STEPS_BEFORE_WARNING := 300

var _world: EbertanWorld
var _roster_version := -1
var _steps_waited := 0


func _init(world: EbertanWorld) -> void:
	_world = world


## Before each step, on the main thread.
func prepare(roster: Roster) -> void:
	if roster.version != _roster_version:
		_roster_version = roster.version
		_see_through(roster.rids())
	if _world.is_inside_tree():
		_enter(_world.get_viewport())


## The corners, or null until the navigation map has been built. Without one, the way is straight.
func route_for(npc: int, from: Variant, to: Variant) -> Variant:
	if not _has_regions():
		return [to]
	var agent := _world.agent_of(npc)
	var corners := _route(from, to, 1 if agent == null else agent.navigation_layers)
	if not corners.is_empty() or _has_polygons():
		return corners
	_steps_waited += 1
	if _steps_waited == STEPS_BEFORE_WARNING:
		push_warning("NPCs are waiting for routes, as no navigation region has been baked.")
	return null


## Three corners for each, for the studio to draw.
func floor_triangles() -> Array:
	var corners := []
	for polygon: Array in _floor_polygons():
		for index: int in range(2, polygon.size()):
			corners.append_array([polygon[0], polygon[index - 1], polygon[index]])
	return corners


## It may be called on a worker thread, but never on two at once.
@abstract func is_hidden(from: Variant, to: Variant) -> bool

@abstract func _enter(viewport: Viewport) -> void

@abstract func _see_through(bodies: Array[RID]) -> void

@abstract func _has_regions() -> bool

@abstract func _has_polygons() -> bool

@abstract func _route(from: Variant, to: Variant, layers: int) -> Array

@abstract func _floor_polygons() -> Array[Array]
