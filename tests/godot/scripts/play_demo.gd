extends SceneTree
## Plays the demo with keys and clicks alone, and gives what the screen said at each step.

var _game: Node3D
var _seen: Dictionary[String, Variant] = {}


func _initialize() -> void:
	await process_frame
	root.size = Vector2i(1280, 720)
	_game = (load("res://game.tscn") as PackedScene).instantiate()
	root.add_child(_game)
	await _wait_for("Screen/Hint", "Walk to the blue ring")
	await _tap(KEY_TAB)
	await _wait_for("Screen/Phone/Rows/Title", "No stop here")
	await _tap(KEY_TAB)
	_key(KEY_W, true)
	await _wait_for("Screen/Hint", "open your phone")
	await create_timer(1.0).timeout
	_key(KEY_W, false)
	await _tap(KEY_N)

	await _tap(KEY_TAB)
	await _wait_for("Screen/Phone/Rows/Title", "Where to?")
	_seen.wallet_before = _text("Screen/Phone/Rows/Wallet")
	_seen.pickup = _text("Screen/Phone/Rows/Detail").trim_prefix("From ")
	_seen.quotes = _game.get_node("Screen/Phone/Rows/List/Quotes").get_child_count()
	var row: Button = _game.get_node("Screen/Phone/Rows/List/Quotes").get_child(1)
	_seen.row = row.text
	await _click(row)
	_seen.time = _text("Screen/Phone/Rows/Wallet/Time")
	_seen.lines = await _wait_for("Screen/Phone/Rows/Detail", "Base fare")
	await _press_action("Book for")
	await _press_action("Cancel")
	_seen.booking = await _press_action("Book for")
	_key(KEY_SHIFT, true)
	await _wait_for("Screen/Phone/Rows/Title", "arrives in 0:0")
	await _wait_for("Screen/Hint", "E: get in")
	await _tap(KEY_E)
	await _ride()
	_key(KEY_SHIFT, false)

	_seen.payment = await _press_action("Pay")
	_seen.receipt = await _wait_for("Screen/Phone/Rows/Detail", "You paid")
	_seen.wallet_after = _text("Screen/Phone/Rows/Wallet")
	await create_timer(1.0).timeout
	var fleet: KerbsideFleet = _game.get_node("Fleet")
	var feet: Vector3 = (_game.get_node("Player") as Node3D).global_position
	var place: Dictionary = fleet.get_place(fleet.get_nearest_place(feet))
	_seen.got_out_at = place.name
	_seen.from_kerb_m = feet.distance_to(place.kerb)
	print("RESULT ", JSON.stringify(_seen))
	quit()


func _ride() -> void:
	await _wait_for("Screen/Phone/Rows/Title", "to go")
	await create_timer(2.0).timeout
	var fleet: KerbsideFleet = _game.get_node("Fleet")
	var cab: int = _game.get_node("Screen/Phone/Rows/Map").get("cab")
	var eyes: Vector3 = fleet.get_vehicle_transform(
		cab
	).affine_inverse() * root.get_camera_3d().global_position
	_seen.eyes_in_cab = [eyes.x, eyes.y, eyes.z]
	await _wait_for("Screen/Phone/Rows/Title", "You have arrived")


func _text(path: String) -> String:
	var control: Control = _game.get_node(path)
	return control.get("text") if control.is_visible_in_tree() else ""


func _wait_for(path: String, words: String) -> String:
	for i: int in 60 * 60:
		await process_frame
		if _text(path).contains(words):
			return _text(path)
	push_error('%s says "%s", and never "%s".' % [path, _text(path), words])
	quit(1)
	return ""


func _press_action(words: String) -> String:
	var text: String = await _wait_for("Screen/Phone/Rows/Action", words)
	await _click(_game.get_node("Screen/Phone/Rows/Action") as Control)
	return text


func _key(code: Key, pressed: bool) -> void:
	var event: InputEventKey = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.pressed = pressed
	Input.parse_input_event(event)


func _tap(code: Key) -> void:
	for pressed: bool in [true, false]:
		_key(code, pressed)
		await process_frame


func _click(control: Control) -> void:
	await create_timer(0.1).timeout
	var motion: InputEventMouseMotion = InputEventMouseMotion.new()
	motion.position = root.get_final_transform() * control.get_global_rect().get_center()
	Input.parse_input_event(motion)
	for pressed: bool in [true, false]:
		var event: InputEventMouseButton = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = motion.position
		event.pressed = pressed
		Input.parse_input_event(event)
		await process_frame
