extends Node3D
## The ride, from the kerb to the fare. Everything that changes the fleet is in this script.

const Phone := preload("res://phone/phone.gd")
const Player := preload("res://player.gd")
const Scenery := preload("res://scenery/scenery.gd")

## How near the player must be to a stop's kerb to book, and to the cab to get in, in metres.
const KERB_REACH: float = 4.0
const CAB_REACH: float = 6.0
const HURRIED_TIME_SCALE: float = 5.0
const HOUR_S: float = 3600.0
## The sky and the sun never get darker than this share of noon's.
const MOONLIGHT: float = 0.3

var _ride: int = -1
var _pickup: int = -1
var _charge: int = 0
var _wallet: int = 0

@onready var _fleet: KerbsideFleet = $Fleet
@onready var _player: Player = $Player
@onready var _scenery: Scenery = $Scenery
@onready var _ring: Node3D = $PickupRing
@onready var _weather: WorldEnvironment = $Weather
@onready var _sun: DirectionalLight3D = $Sun
@onready var _noon_sun: float = _sun.light_energy
@onready var _noon_air: float = _weather.environment.ambient_light_energy
@onready var _hint: Label = $Screen/Hint
@onready var _phone: Phone = $Screen/Phone


func _ready() -> void:
	_fleet.fleet_started.connect(_on_fleet_started)
	_fleet.ride_ended.connect(_on_ride_ended)
	_fleet.ride_cancelled.connect(_on_ride_cancelled)
	_phone.booked.connect(_book)
	_phone.cancelled.connect(func() -> void: _fleet.cancel(_ride))
	_phone.paid.connect(_pay_and_get_out)
	_phone.fleet = _fleet
	_phone.player = _player
	_show_phone(false)
	if _fleet.is_running():
		_wallet = _fleet.get_town_info().wallet
		_start_near(_fleet.get_nearest_place(Vector3.ZERO))


func _process(_delta: float) -> void:
	if not _fleet.is_running():
		_hint.text = _fleet.get_error()
		return
	_fleet.time_scale = HURRIED_TIME_SCALE if Input.is_action_pressed("hurry") else 1.0
	if _ride < 0:
		_pickup = _fleet.get_nearest_place(_player.global_position)
	_ring.visible = not _player.is_seated()
	_ring.global_position = _waiting_spot(_pickup)
	var at_kerb: bool = _player.global_position.distance_to(_ring.global_position) < KERB_REACH
	if _phone.visible:
		_phone.refresh(_ride, _pickup if at_kerb else -1, _wallet)
	_hint.text = _advice(at_kerb)
	_light_the_sky()


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("phone"):
		_show_phone(not _phone.visible)
		get_viewport().set_input_as_handled()
	elif event.is_action_pressed("use"):
		if _state() == KerbsideFleet.RIDE_ARRIVED:
			_pay_and_get_out()
		elif _can_get_in() and _fleet.board(_ride):
			_player.sit(_cab().get_node("BackSeat") as Node3D)
	elif event.is_action_pressed("night"):
		_fleet.set_clock(_fleet.get_time_of_day() + 12 * HOUR_S, _fleet.get_clock_rate())
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _advice(at_kerb: bool) -> String:
	match _state():
		KerbsideFleet.RIDE_QUEUED, KerbsideFleet.RIDE_TO_PICKUP:
			return "Wait at the ring.  Shift: hurry time"
		KerbsideFleet.RIDE_WAITING:
			return "E: get in" if _can_get_in() else "Your cab is waiting at the ring"
		KerbsideFleet.RIDE_RIDING:
			return "Shift: hurry time.  Tab: phone"
		KerbsideFleet.RIDE_ARRIVED:
			return "E: pay %s and get out" % _phone.money(_charge)
	if not at_kerb:
		return "Walk to the blue ring.  W A S D and the mouse"
	return "Choose where to go" if _phone.visible else "Tab: open your phone.  N: skip 12 hours"


func _light_the_sky() -> void:
	var height: float = -cos(TAU * _fleet.get_time_of_day() / (24 * HOUR_S))
	var daylight: float = lerpf(MOONLIGHT, 1.0, smoothstep(-0.3, 0.3, height))
	_sun.light_energy = _noon_sun * daylight
	_weather.environment.ambient_light_energy = _noon_air * daylight
	_weather.environment.background_energy_multiplier = daylight * daylight
	_weather.environment.fog_light_energy = daylight * daylight


func _show_phone(shown: bool) -> void:
	_phone.visible = shown
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE if shown else Input.MOUSE_MODE_CAPTURED


func _book(quote: Dictionary) -> void:
	_ride = _fleet.book(quote)


func _pay_and_get_out() -> void:
	var destination: int = _fleet.get_ride(_ride).quote.to
	if _fleet.alight(_ride):
		_wallet -= _charge
		_ride = -1
		_player.stand(_waiting_spot(destination))
		_phone.show_receipt(_charge, destination)


## This comes again whenever Kerbside exports a changed town.
func _on_fleet_started() -> void:
	_scenery.build(_fleet)
	_phone.load_town()
	_forget_ride()


func _on_ride_ended(_number: int, _vehicle: int, charge: int) -> void:
	_charge = charge
	_show_phone(true)


func _on_ride_cancelled(number: int) -> void:
	if number == _ride:
		_forget_ride()


func _forget_ride() -> void:
	_ride = -1
	if _player.is_seated():
		_player.stand(_waiting_spot(_fleet.get_nearest_place(_player.global_position)))


## Up the pavement from a stop, looking towards it.
func _start_near(place: int) -> void:
	var spot: Vector3 = _waiting_spot(place)
	var along: Vector3 = _fleet.get_place(place).get("stop_forward", Vector3.FORWARD)
	_player.stand(spot + along * 6.0)
	_player.basis = Basis.looking_at(-along.slide(Vector3.UP))


## A step back from the kerb, where the player is out of a cab's way.
func _waiting_spot(place: int) -> Vector3:
	var found: Dictionary = _fleet.get_place(place)
	var kerb: Vector3 = found.get("kerb", Vector3.ZERO)
	var stop: Vector3 = found.get("stop", Vector3.ZERO)
	return kerb + stop.direction_to(kerb)


func _state() -> int:
	return _fleet.get_ride(_ride).get("state", -1)


func _cab() -> Node3D:
	var vehicle: int = _fleet.get_ride(_ride).vehicle
	return _fleet.get_vehicle_node(vehicle)


func _can_get_in() -> bool:
	if _state() != KerbsideFleet.RIDE_WAITING:
		return false
	return _player.global_position.distance_to(_cab().global_position) < CAB_REACH
