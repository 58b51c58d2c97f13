extends RefCounted
## Lays tarmac, kerbs and pavements as flat ribbons, the narrower on top. A side road's tarmac then
## covers the pavement that it crosses, with no need to cut junctions out.

const Land := preload("res://scenery/land.gd")
const Solids := preload("res://addons/kerbside/solids.gd")

const TARMAC: Color = Color(0.3, 0.31, 0.34)
const KERB: Color = Color(0.78, 0.77, 0.74)
const PAVING: Color = Color(0.63, 0.61, 0.57)
const PAINT: Color = Color(0.9, 0.9, 0.86)
const IRON: Color = Color(0.14, 0.17, 0.17)
const PAVEMENT_WIDTH: float = 2.4
const LAMP_SPACING: float = 45.0
## A road that is higher than this gets a deck and piers.
const BRIDGE_HEIGHT: float = 0.3

var surface: Solids = Solids.new()
## Lamps and bridges.
var fittings: Solids = Solids.new()
## What the player can walk on, above the grass.
var raised_ground: Solids = Solids.new()

var _land: Land
## Where a lamp or a pier might go, once it is known that no other road is there.
var _lamps: Array[Transform3D] = []
var _piers: PackedVector3Array = []
## The land under these is claimed last, so that a bridge leaves room for its own piers.
var _bridges: Dictionary[Transform3D, Rect2] = {}

# The lane that is being laid: at each point, the way to the kerb, how far that is, and the road's width.
var _points: PackedVector3Array
var _sides: PackedVector3Array
var _to_kerb: PackedFloat32Array
var _widths: PackedFloat32Array


func _init(fleet: KerbsideFleet, land: Land) -> void:
	_land = land
	var kerb_side: float = -1.0 if fleet.get_town_info().drives_on_left else 1.0
	for lane: int in fleet.get_lane_count():
		_lay(fleet.get_lane(lane), kerb_side)
	for lamp: Transform3D in _lamps:
		if land.is_free(lamp, Rect2()):
			_add_lamp(lamp)
	for top: Vector3 in _piers:
		if land.is_free(Transform3D(Basis(), top), Rect2(-1, -1, 2, 2)):
			fittings.add_box(top * Vector3(1, 0.5, 1), Vector3(1.2, top.y - 0.5, 1.2), PAVING)
	for start: Transform3D in _bridges:
		land.claim(start, _bridges[start])


func _lay(lane: Dictionary, kerb_side: float) -> void:
	_points = lane.points
	_to_kerb = lane.to_kerb
	_widths = lane.road_widths
	_sides = []
	for i: int in _points.size():
		var along: Vector3 = _points[mini(i + 1, _points.size() - 1)] - _points[maxi(i - 1, 0)]
		_sides.append(along.cross(Vector3.UP).normalized() * kerb_side)
		if lane.is_turn:
			# A turn needs tarmac only for the cab itself.
			_to_kerb[i] = 2.0
			_widths[i] = 4.0

	if lane.number > 0 and not lane.is_turn:
		# The kerb-side lane lays the road. Lanes are of one width, so this one's line is half a lane in.
		for i: int in range(1, _points.size()):
			var share: float = lane.number / (lane.number + 0.5)
			_paint_dashes(i, _to_kerb[i - 1] * share, _to_kerb[i] * share)
		return
	var since_lamp: float = LAMP_SPACING * 0.7
	for i: int in range(1, _points.size()):
		_lay_span(i)
		if lane.is_turn:
			continue
		# Both directions of a road come this way, and only one of them paints.
		if lane.two_way and _points[i].x < _points[i - 1].x:
			_paint_dashes(i, _widths[i - 1] / 2.0, _widths[i] / 2.0)
		since_lamp += _points[i].distance_to(_points[i - 1])
		if since_lamp > LAMP_SPACING:
			since_lamp = 0.0
			_lamps.append(Transform3D(Basis.looking_at(-_sides[i]), _across(i, 1.9, 0.0)))
			if _points[i].y > 1.0:
				_piers.append(_points[i])


func _lay_span(i: int) -> void:
	surface.add_face(_strip(i, 0.0, 0.0), Vector3.UP, TARMAC)
	surface.add_face(_strip(i, 0.2, -0.02), Vector3.UP, KERB)
	surface.add_face(_strip(i, PAVEMENT_WIDTH, -0.04), Vector3.UP, PAVING)
	if _points[i].y > BRIDGE_HEIGHT:
		raised_ground.add_face(_strip(i, PAVEMENT_WIDTH, 0.0), Vector3.UP, PAVING)
		fittings.add_solid(_strip(i, PAVEMENT_WIDTH, -0.3), _strip(i, PAVEMENT_WIDTH - 1.0, -0.9), PAVING)
	var start: Transform3D = Transform3D(Basis.looking_at(_sides[i]), _points[i - 1])
	var run: float = (start.inverse() * _points[i]).x
	var tarmac: Rect2 = Rect2(0, -_to_kerb[i], run, _widths[i]).abs()
	if _points[i].y < 1.0:
		_land.claim(start, tarmac)
	else:
		_bridges[start] = tarmac


## A broken line up to point [param i], at these distances from the kerb.
func _paint_dashes(i: int, out_before: float, out_here: float) -> void:
	var middle: Vector3 = _across(i, -out_here, 0.015)
	var back: Vector3 = _across(i - 1, -out_before, 0.015) - middle
	var half: Vector3 = _sides[i] * 0.06
	var dashes: int = maxi(roundi(back.length() / 5.0), 1)
	for dash: int in dashes:
		var from: Vector3 = middle + back * (dash + 0.3) / dashes
		var to: Vector3 = middle + back * (dash + 0.7) / dashes
		surface.add_face([from - half, from + half, to + half, to - half], Vector3.UP, PAINT)


## The road between a point and the one before it, and [param beyond] past both of its kerbs.
func _strip(i: int, beyond: float, height: float) -> PackedVector3Array:
	return [
		_across(i - 1, beyond, height),
		_across(i, beyond, height),
		_across(i, -_widths[i] - beyond, height),
		_across(i - 1, -_widths[i - 1] - beyond, height),
	]


func _across(i: int, past_kerb: float, height: float) -> Vector3:
	return _points[i] + _sides[i] * (_to_kerb[i] + past_kerb) + Vector3.UP * height


func _add_lamp(pose: Transform3D) -> void:
	fittings.add_box(pose * Vector3(0, 2.0, 0), Vector3(0.1, 4.1, 0.1), IRON)
	fittings.add_box(pose * Vector3(0, 4.2, 0), Vector3(0.28, 0.36, 0.28), Color(1, 0.96, 0.8))
	fittings.add_box(pose * Vector3(0, 4.42, 0), Vector3(0.4, 0.08, 0.4), IRON)
