@tool
extends PrimitiveMesh
## One part of the add-on's own car, which is 4.5 m by 1.8 m and can be sat in. It is made in code so
## that it needs no import.

enum Part { BODY, GLASS, WHEEL, BRAKE_LIGHTS, REVERSE_LIGHTS, LEFT_LIGHTS, RIGHT_LIGHTS, SIGN }

const Solids := preload("solids.gd")
const PAINT: Color = Color(0.98, 0.76, 0.12)
const TRIM: Color = Color(0.11, 0.11, 0.13)
const CLOTH: Color = Color(0.36, 0.24, 0.2)
const STEEL: Color = Color(0.78, 0.8, 0.83)
const AMBER: Color = Color(1.0, 0.5, 0.0)
const WHEEL_RADIUS: float = 0.33
const HALF_WHEELBASE: float = 1.35
## The corners of the windows, from the side: the windscreen's foot and top, then the back window's.
const CABIN: PackedVector2Array = [
	Vector2(-1.05, 0.92), Vector2(-0.5, 1.58), Vector2(1.4, 1.58), Vector2(1.8, 0.92)
]

@export var part: Part = Part.BODY:
	set(value):
		part = value
		request_update()
## A cab is yellow, with a chequered band and a sign. Any other car is white, for a material to tint.
@export var is_cab: bool = true:
	set(value):
		is_cab = value
		request_update()


func _create_mesh_array() -> Array:
	var solids: Solids = Solids.new()
	match part:
		Part.BODY:
			_add_shell(solids)
			_add_inside(solids)
			for side: float in [-1.0, 1.0]:
				_add_side(solids, side)
		Part.GLASS:
			solids.add_prism(CABIN, -0.83, 0.83, Color(0.25, 0.36, 0.45, 0.55))
		Part.WHEEL:
			solids.add_prism(Solids.circle(Vector2.ZERO, WHEEL_RADIUS, 16), -0.11, 0.11, TRIM)
			solids.add_prism(Solids.circle(Vector2.ZERO, 0.2, 12), -0.115, 0.115, STEEL)
			solids.add_box(Vector3.ZERO, Vector3(0.24, 0.34, 0.05), TRIM)
			solids.add_box(Vector3.ZERO, Vector3(0.24, 0.05, 0.34), TRIM)
		Part.BRAKE_LIGHTS:
			_add_pair(solids, Vector3(0.58, 0.72, 2.24), Vector3(0.32, 0.15, 0.04), Color(1, 0.1, 0.05))
		Part.REVERSE_LIGHTS:
			_add_pair(solids, Vector3(0.33, 0.72, 2.24), Vector3(0.14, 0.13, 0.04), Color.WHITE)
		Part.LEFT_LIGHTS, Part.RIGHT_LIGHTS:
			var x: float = -0.83 if part == Part.LEFT_LIGHTS else 0.83
			solids.add_box(Vector3(x, 0.66, -2.2), Vector3(0.17, 0.14, 0.13), AMBER)
			solids.add_box(Vector3(x, 0.72, 2.2), Vector3(0.17, 0.15, 0.13), AMBER)
		Part.SIGN:
			solids.add_box(Vector3(0, 1.72, -0.2), Vector3(0.52, 0.15, 0.18), Color(1, 1, 0.75))
	return solids.arrays()


func _paint() -> Color:
	return PAINT if is_cab else Color.WHITE


func _add_shell(solids: Solids) -> void:
	var bonnet: PackedVector2Array = [
		Vector2(-2.22, 0.3), Vector2(-2.22, 0.76), Vector2(-1.9, 0.86), CABIN[0], Vector2(-1.05, 0.3)
	]
	var boot: PackedVector2Array = [
		Vector2(1.7, 0.3), Vector2(1.7, 0.92), Vector2(2.12, 0.92), Vector2(2.22, 0.82), Vector2(2.22, 0.3)
	]
	solids.add_prism(bonnet, -0.88, 0.88, _paint())
	solids.add_prism(boot, -0.88, 0.88, _paint())
	solids.add_box(Vector3(0, 1.61, 0.45), Vector3(1.72, 0.06, 2.0), _paint())
	if is_cab:
		solids.add_box(Vector3(0, 1.71, -0.2), Vector3(0.5, 0.14, 0.16), TRIM)
	solids.add_box(Vector3(0, 0.33, 0), Vector3(1.78, 0.16, 4.5), TRIM)
	solids.add_box(Vector3(0, 0.62, -2.22), Vector3(0.7, 0.2, 0.03), TRIM)
	_add_pair(solids, Vector3(0.57, 0.66, -2.22), Vector3(0.3, 0.14, 0.04), Color(1, 0.98, 0.9))
	_add_pair(solids, Vector3(0.58, 0.72, 2.22), Vector3(0.3, 0.13, 0.04), Color(0.35, 0.04, 0.04))


func _add_side(solids: Solids, side: float) -> void:
	solids.add_box(Vector3(0.85 * side, 0.61, 0.325), Vector3(0.06, 0.62, 2.75), _paint())
	solids.add_box(Vector3(0.8 * side, 0.66, 0.325), Vector3(0.04, 0.54, 2.75), TRIM)
	for i: int in 14 if is_cab else 0:
		var square: Vector3 = Vector3(0.88 * side, 0.8 + 0.06 * (i % 2), -0.75 + 0.12 * i)
		solids.add_box(square, Vector3(0.01, 0.06, 0.12), TRIM)
	for z: float in [-HALF_WHEELBASE, HALF_WHEELBASE]:
		var arch: PackedVector2Array = Solids.circle(Vector2(z, WHEEL_RADIUS), 0.41, 16).slice(0, 9)
		solids.add_prism(arch, 0.87 * side, 0.885 * side, TRIM.darkened(0.6))
	var pillars: Array[PackedVector2Array] = [
		[CABIN[0], CABIN[1]], [Vector2(0.4, 0.92), Vector2(0.4, 1.58)], [CABIN[3], CABIN[2]]
	]
	var half: Vector2 = Vector2(0.045, 0)
	for ends: PackedVector2Array in pillars:
		var pillar: PackedVector2Array = [ends[0] - half, ends[1] - half, ends[1] + half, ends[0] + half]
		solids.add_prism(pillar, 0.8 * side, 0.86 * side, TRIM)


func _add_inside(solids: Solids) -> void:
	solids.add_box(Vector3(0, 1.57, 0.45), Vector3(1.6, 0.02, 1.9), Color(0.8, 0.78, 0.74))
	solids.add_box(Vector3(0, 0.68, -0.87), Vector3(1.56, 0.54, 0.36), TRIM)
	solids.add_box(Vector3(0, 0.98, -0.74), Vector3(0.3, 0.14, 0.02), Color(0.3, 0.75, 0.95))
	_add_pair(solids, Vector3(0.42, 0.52, -0.15), Vector3(0.52, 0.2, 0.55), CLOTH)
	_add_pair(solids, Vector3(0.42, 0.72, 0.18), Vector3(0.52, 0.56, 0.12), CLOTH)
	solids.add_box(Vector3(0, 0.52, 1.2), Vector3(1.54, 0.2, 0.6), CLOTH)
	solids.add_box(Vector3(0, 0.75, 1.6), Vector3(1.54, 0.56, 0.18), CLOTH)


## One box on the right, and its twin on the left.
func _add_pair(solids: Solids, centre: Vector3, size: Vector3, color: Color) -> void:
	solids.add_box(centre, size, color)
	solids.add_box(centre * Vector3(-1, 1, 1), size, color)
