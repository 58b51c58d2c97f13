class_name KerbsideTrafficLights
extends Node3D
## Stands a plain traffic light at each of the town's signal heads, and keeps it showing the right colour.
## Add it as a child of a [KerbsideFleet].

const Solids := preload("solids.gd")

const IRON: Color = Color(0.1, 0.11, 0.12)
## In the order of [enum KerbsideFleet.Light], which is from the bottom up.
const COLORS: PackedColorArray = [Color(0.1, 1.0, 0.5), Color(1.0, 0.65, 0.05), Color(1.0, 0.12, 0.08)]
const GREEN_HEIGHT: float = 2.55
const LAMP_SPACING: float = 0.32

var _fleet: KerbsideFleet
## For each head, the lamp that is lit.
var _lamps: Array[MeshInstance3D] = []
var _glows: Array[Mesh] = []


func _ready() -> void:
	_fleet = get_parent() as KerbsideFleet
	if _fleet == null:
		push_error("KerbsideTrafficLights must be a child of a KerbsideFleet.")
		return
	for light: int in COLORS.size():
		var glow: Solids = Solids.new()
		_add_lens(glow, light, 0.15, COLORS[light])
		var mesh: ArrayMesh = glow.mesh()
		var material: StandardMaterial3D = mesh.surface_get_material(0)
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		_glows.append(mesh)
	_fleet.fleet_started.connect(_build)
	_fleet.signal_changed.connect(_show)
	_build.call_deferred()


func _build() -> void:
	for child: Node in get_children():
		child.free()
	_lamps.clear()
	var post: Mesh = _post()
	for head: int in _fleet.get_signal_head_count():
		var pole: MeshInstance3D = MeshInstance3D.new()
		pole.mesh = post
		_lamps.append(MeshInstance3D.new())
		pole.add_child(_lamps[head])
		add_child(pole)
		pole.global_transform = _fleet.get_signal_head(head).transform
		_show(head, _fleet.get_signal_light(head))


func _show(head: int, light: int) -> void:
	if head < _lamps.size() and light >= 0:
		_lamps[head].mesh = _glows[light]


func _post() -> Mesh:
	var solids: Solids = Solids.new()
	solids.add_box(Vector3(0, 1.2, 0), Vector3(0.11, 2.4, 0.11), IRON.lightened(0.25))
	solids.add_box(Vector3(0, GREEN_HEIGHT + LAMP_SPACING, 0), Vector3(0.38, 1.06, 0.26), IRON)
	for light: int in COLORS.size():
		_add_lens(solids, light, 0.14, COLORS[light].darkened(0.82))
	return solids.mesh()


func _add_lens(solids: Solids, light: int, proud: float, color: Color) -> void:
	var corners: PackedVector3Array = []
	for point: Vector2 in Solids.circle(Vector2(0, GREEN_HEIGHT + light * LAMP_SPACING), 0.13, 12):
		corners.append(Vector3(point.x, point.y, -proud))
	solids.add_face(corners, Vector3.FORWARD, color)
