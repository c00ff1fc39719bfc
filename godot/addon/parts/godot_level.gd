@abstract
extends RefCounted
## Routes from Godot's navigation server, and sight from its physics.
##
## Godot has separate classes for 2D and 3D, so a script for each makes the typed calls.

const STEPS_BEFORE_WARNING := 300

var _world: EbertanWorld
var _map: RID
var _steps_waited := 0


func _init(world: EbertanWorld) -> void:
	_world = world


## Before a load and each step. False while physics has a thread of its own, and is running there.
func prepare() -> bool:
	if not _world.is_inside_tree():
		return true
	if not Engine.is_in_physics_frame() and _has_own_thread():
		return false
	_enter(_world.get_viewport())
	return true


## The corners, or null until the navigation map has been built. Without one, the way is straight.
func route_for(npc: int, from: Variant, to: Variant) -> Variant:
	if not _map.is_valid() or not _has_regions():
		return [to]
	if _is_built():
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

@abstract func see_through(bodies: Array[RID]) -> void

@abstract func _has_own_thread() -> bool

@abstract func _enter(viewport: Viewport) -> void

@abstract func _has_regions() -> bool

@abstract func _is_built() -> bool

@abstract func _has_polygons() -> bool

@abstract func _route(from: Variant, to: Variant, layers: int) -> Array

@abstract func _floor_polygons() -> Array[Array]
