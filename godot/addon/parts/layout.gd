extends RefCounted
## How a world lies in Godot's space, and the grid that is made from a node. The extension reads it.

const TERRAIN_LAYER := "ebertan_terrain"
const WALL_HEIGHT := 1000.0

var is_2d: bool
var origin := Vector3.ZERO  # in 2D, as (x, 0, y)
var scale := 1.0  # Godot's units in one of the world's
var width := 0
var depth := 0
var cell_size := 0.0
var heights := PackedFloat32Array()
var obstacles := PackedFloat32Array()
var kinds := PackedByteArray()
var error := ""


func _init(ground: Node, in_2d: bool, pixels_per_cell: float) -> void:
	is_2d = in_2d
	var collider := ground as CollisionShape3D
	if ground is TileMapLayer:
		_read_tiles(ground as TileMapLayer)
	elif collider != null and collider.shape is HeightMapShape3D:
		_read_heights(collider.shape as HeightMapShape3D, collider.global_transform)
	elif ground != null:
		error = "must be a TileMapLayer, or a CollisionShape3D with a HeightMapShape3D"
	elif is_2d:
		scale = pixels_per_cell
	if not error.is_empty():
		error = 'the ground "%s" %s' % [ground.name, error]


# As for physics, a tile with a collision polygon is a wall, and all else is open.
func _read_tiles(layer: TileMapLayer) -> void:
	var used := layer.get_used_rect()
	var tiles := layer.tile_set
	if tiles == null or not used.has_area():
		error = "has no tiles"
		return
	var to_global := layer.global_transform
	var size := to_global.get_scale() * Vector2(tiles.tile_size)
	var is_square := tiles.tile_shape == TileSet.TILE_SHAPE_SQUARE and is_equal_approx(size.x, size.y)
	if not is_square or not is_zero_approx(to_global.get_rotation()):
		error = "must have square tiles, and not be rotated; for any other, use Godot's navigation"
		return
	var corner := to_global * Vector2(used.position * tiles.tile_size)
	is_2d = true
	origin = Vector3(corner.x, 0, corner.y)
	scale = size.x
	width = used.size.x
	depth = used.size.y
	obstacles.resize(width * depth)
	if tiles.has_custom_data_layer_by_name(TERRAIN_LAYER):
		kinds.resize(width * depth)
	for cell: Vector2i in layer.get_used_cells():
		var tile := layer.get_cell_tile_data(cell)
		if tile == null:  # a scene
			continue
		var index := (cell.y - used.position.y) * width + cell.x - used.position.x
		for physics_layer: int in tiles.get_physics_layers_count():
			if tile.get_collision_polygons_count(physics_layer) > 0:
				obstacles[index] = WALL_HEIGHT
		if not kinds.is_empty():
			kinds[index] = tile.get_custom_data(TERRAIN_LAYER)


# Each of the shape's points is the middle of a cell.
func _read_heights(shape: HeightMapShape3D, to_global: Transform3D) -> void:
	var size := to_global.basis.get_scale()
	var is_upright := to_global.basis.orthonormalized().is_equal_approx(Basis.IDENTITY)
	if not is_upright or not is_equal_approx(size.x, size.z):
		error = "must be scaled alike in x and z, and not be rotated"
		return
	is_2d = false
	width = shape.map_width
	depth = shape.map_depth
	cell_size = size.x
	origin = to_global * Vector3(-width / 2.0, 0, -depth / 2.0)
	heights = shape.map_data.duplicate()
	if size.y != 1:
		for index: int in heights.size():
			heights[index] *= size.y
