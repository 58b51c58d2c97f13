extends PanelContainer
## Shows the quotes and the ride. It only reads the fleet, and asks the game for the rest.

signal booked(quote: Dictionary)
signal cancelled
signal paid

const TownMap := preload("res://phone/map.gd")

var fleet: KerbsideFleet
var player: Node3D

## The place that the list's quotes start from.
var _quoted_from: int = -1
## The town's hour when the list was priced. The list is priced again each hour, but a chosen quote stands.
var _quoted_in_hour: int = -1
var _chosen: Dictionary = {}
var _chosen_lines: String = ""
var _chosen_route: PackedVector3Array = []
var _receipt: String = ""
var _on_action: Callable

@onready var _wallet: Label = $Rows/Wallet
@onready var _time: Label = $Rows/Wallet/Time
@onready var _title: Label = $Rows/Title
@onready var _detail: Label = $Rows/Detail
@onready var _map: TownMap = $Rows/Map
@onready var _list: Control = $Rows/List
@onready var _quotes: Control = $Rows/List/Quotes
@onready var _action: Button = $Rows/Action


func _ready() -> void:
	_action.pressed.connect(func() -> void: _on_action.call())
	visibility_changed.connect(func() -> void: _receipt = "")


func load_town() -> void:
	_map.load_town(fleet)
	_quoted_from = -1


## [param pickup] is the place whose kerb the player is at, or -1.
func refresh(ride_number: int, pickup: int, wallet: int) -> void:
	var ride: Dictionary = fleet.get_ride(ride_number)
	_wallet.text = "Wallet %s" % money(wallet)
	var minute: int = floori(fleet.get_time_of_day() / 60.0)
	_time.text = "%02d:%02d" % [_hour(), minute % 60]
	_list.visible = ride.is_empty() and pickup >= 0 and _receipt.is_empty()
	_map.player = player.global_position
	_map.cab = ride.get("vehicle", -1)
	_map.route = fleet.get_vehicle_route(_map.cab)
	_map.queue_redraw()
	if not ride.is_empty():
		_show_ride(ride)
	elif not _receipt.is_empty():
		_show("Thank you", _receipt, "Book another ride", func() -> void: _receipt = "")
	elif pickup < 0:
		_show("No stop here", "Walk to the blue ring to call a cab.")
	else:
		_show_quotes(pickup, wallet)


func show_receipt(charge: int, place: int) -> void:
	_receipt = "You paid %s for your ride to %s." % [money(charge), _name_of(place)]


func money(amount: int) -> String:
	return fleet.format_money(amount)


func _show_ride(ride: Dictionary) -> void:
	var fare: int = ride.quote.fare
	var to: int = ride.quote.to
	var seconds: float = ride.arrives_in_s
	var summary: String = "%s, %s" % [_name_of(to), money(fare)]
	var cab: String = str(fleet.get_vehicle(_map.cab).get("name", "")).replace("-", " ").capitalize()
	match ride.state:
		KerbsideFleet.RIDE_QUEUED:
			_show("Finding a cab", summary, "Cancel", cancelled.emit)
		KerbsideFleet.RIDE_TO_PICKUP:
			_show("%s arrives in %s" % [cab, _clock(seconds)], summary, "Cancel", cancelled.emit)
		KerbsideFleet.RIDE_WAITING:
			_show("%s is here" % cab, summary, "Cancel", cancelled.emit)
		KerbsideFleet.RIDE_RIDING:
			_show("%s to go" % _clock(seconds), summary)
		KerbsideFleet.RIDE_ARRIVED:
			_show("You have arrived", summary, "Pay %s" % money(fare), paid.emit)


func _show_quotes(pickup: int, wallet: int) -> void:
	if pickup != _quoted_from or _hour() != _quoted_in_hour:
		_list_quotes(pickup)
	var from: String = "From %s" % _name_of(pickup)
	if _chosen.is_empty():
		_show("Where to?", from)
		return
	_map.route = _chosen_route
	var fare: int = _chosen.fare
	var to: int = _chosen.to
	var seconds: float = _chosen.seconds
	var detail: String = "%s\n%d m, about %s%s" % [from, _chosen.length_m, _clock(seconds), _chosen_lines]
	if fare > wallet:
		_show(_name_of(to), "%s\nYou cannot afford this ride." % detail)
	else:
		_show(_name_of(to), detail, "Book for %s" % money(fare), booked.emit.bind(_chosen))


func _list_quotes(pickup: int) -> void:
	if pickup != _quoted_from:
		_chosen = {}
	_quoted_from = pickup
	_quoted_in_hour = _hour()
	for row: Node in _quotes.get_children():
		_quotes.remove_child(row)
		row.queue_free()
	var group: ButtonGroup = ButtonGroup.new()
	for destination: Dictionary in fleet.get_destinations():
		var place: int = destination.place
		var quote: Dictionary = fleet.quote(pickup, place)
		if quote.is_empty():
			continue
		var fare: int = quote.fare
		var row: Button = Button.new()
		row.text = "%s    %s" % [money(fare), destination.name]
		row.alignment = HORIZONTAL_ALIGNMENT_LEFT
		row.clip_text = true
		row.toggle_mode = true
		row.button_group = group
		row.pressed.connect(_choose.bind(pickup, place))
		_quotes.add_child(row)


func _choose(pickup: int, place: int) -> void:
	_chosen = fleet.quote(pickup, place)
	_chosen_route = fleet.get_quote_route(_chosen)
	_chosen_lines = ""
	for line: Dictionary in fleet.get_quote_lines(_chosen):
		var amount: int = line.amount
		_chosen_lines += "\n%s    %s" % [money(amount), line.label]


func _hour() -> int:
	return floori(fleet.get_time_of_day() / 3600.0)


func _show(title: String, detail: String, action: String = "", on_action: Callable = Callable()) -> void:
	_title.text = title
	_detail.text = detail
	_action.text = action
	_action.visible = not action.is_empty()
	_on_action = on_action


func _name_of(place: int) -> String:
	var found: Dictionary = fleet.get_place(place)
	return found.name if found.name else found.address


func _clock(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), floori(seconds) % 60] if seconds >= 0.0 else "-:--"
