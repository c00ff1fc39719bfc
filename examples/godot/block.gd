@tool
extends StaticBody3D
## A box that stands on its origin. With steps, it is a flight of stairs that rises towards -z.

@export var size := Vector3.ONE:
	set(value):
		size = value
		_build()
@export_range(0, 40) var steps := 0:
	set(value):
		steps = value
		_build()
@export var material: Material:
	set(value):
		material = value
		_build()


func _ready() -> void:
	_build()


func _build() -> void:
	if not is_node_ready():
		return
	for child: Node in get_children():
		if child.owner == null:
			child.free()
	var collider := CollisionShape3D.new()
	collider.shape = _shape()
	add_child(collider)
	var count := maxi(steps, 1)
	for step: int in count:
		var box := BoxMesh.new()
		box.size = Vector3(size.x, size.y * (step + 1) / count, size.z / count)
		box.material = material
		var shown := MeshInstance3D.new()
		shown.mesh = box
		shown.position = Vector3(0, box.size.y / 2, size.z / 2 - box.size.z * (step + 0.5))
		add_child(shown)


# Bodies climb stairs as a ramp.
func _shape() -> Shape3D:
	var points := PackedVector3Array()
	for x: float in [-0.5, 0.5]:
		points.append_array([Vector3(x, 0, 0.5), Vector3(x, 0, -0.5), Vector3(x, 1, -0.5)])
		if steps == 0:
			points.append(Vector3(x, 1, 0.5))
	var shape := ConvexPolygonShape3D.new()
	shape.points = Transform3D(Basis.from_scale(size)) * points
	return shape
