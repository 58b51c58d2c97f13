@tool
extends PrimitiveMesh
## The body of the add-on's own bus, which is 9 m by 2.4 m. Its wheels and lights are the car's.

const Solids := preload("solids.gd")

const PAINT: Color = Color(0.75, 0.13, 0.12)
const ROOF: Color = Color(0.92, 0.9, 0.84)
const GLASS: Color = Color(0.14, 0.2, 0.26)
const TRIM: Color = Color(0.11, 0.11, 0.13)


func _create_mesh_array() -> Array:
	var solids: Solids = Solids.new()
	solids.add_box(Vector3(0, 0.9, 0), Vector3(2.36, 1.1, 8.9), PAINT)
	solids.add_box(Vector3(0, 2.0, 0), Vector3(2.32, 1.1, 8.86), GLASS)
	solids.add_box(Vector3(0, 2.72, 0), Vector3(2.36, 0.34, 8.9), ROOF)
	solids.add_box(Vector3(0, 2.72, -4.45), Vector3(1.5, 0.24, 0.04), TRIM)
	for side: float in [-1.0, 1.0]:
		for pillar: int in 7:
			solids.add_box(Vector3(1.14 * side, 2.0, -4.39 + pillar * 1.463), Vector3(0.08, 1.1, 0.12), PAINT)
		for z: float in [-2.2, 2.2]:
			var arch: PackedVector2Array = Solids.circle(Vector2(z, 0.46), 0.58, 16).slice(0, 9)
			solids.add_prism(arch, 1.17 * side, 1.185 * side, TRIM)
		solids.add_box(Vector3(0.8 * side, 0.7, -4.45), Vector3(0.36, 0.16, 0.04), Color(1, 0.98, 0.9))
	return solids.arrays()
