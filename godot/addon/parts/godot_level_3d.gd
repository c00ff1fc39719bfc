extends "godot_level.gd"

var _space: PhysicsDirectSpaceState3D
var _ray := PhysicsRayQueryParameters3D.new()


func is_hidden(from: Variant, to: Variant) -> bool:
	_ray.from = from
	_ray.to = to
	return is_instance_valid(_space) and not _space.intersect_ray(_ray).is_empty()


func see_through(bodies: Array[RID]) -> void:
	_ray.exclude = bodies


func _has_own_thread() -> bool:
	return ProjectSettings.get_setting("physics/3d/run_on_separate_thread")


func _enter(viewport: Viewport) -> void:
	_space = viewport.find_world_3d().direct_space_state
	_map = viewport.find_world_3d().navigation_map
	_ray.collision_mask = _world.sight_mask
	_ray.hit_from_inside = true


func _has_regions() -> bool:
	return not NavigationServer3D.map_get_regions(_map).is_empty()


func _has_polygons() -> bool:
	return NavigationServer3D.map_get_closest_point_owner(_map, Vector3.ZERO).is_valid()


# A baked mesh floats a little above the floor.
func _route(from: Variant, to: Variant, layers: int) -> Array:
	var start: Vector3 = from
	var goal: Vector3 = to
	var corners := NavigationServer3D.map_get_path(_map, start, goal, true, layers)
	var lift := 0.0 if corners.is_empty() else clampf(corners[0].y - start.y, 0, 0.5)
	return Array(Transform3D(Basis.IDENTITY, Vector3.DOWN * lift) * corners)


func _is_built() -> bool:
	return NavigationServer3D.map_get_iteration_id(_map) > 0


func _floor_polygons() -> Array[Array]:
	var polygons: Array[Array] = []
	var viewport := _world.get_viewport()
	for region: NavigationRegion3D in viewport.find_children("", "NavigationRegion3D", true, false):
		var mesh := region.navigation_mesh
		if mesh != null:
			var corners := region.global_transform * mesh.get_vertices()
			for index: int in mesh.get_polygon_count():
				polygons.append(Array(mesh.get_polygon(index)).map(corners.get))
	return polygons
