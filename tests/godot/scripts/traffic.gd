extends "checks.gd"
## sample.kerbtown is the sample town with other cars, a quarter of them vans, and a bus.

const SAMPLE: Dictionary = {"town_path": "res://sample.kerbtown"}


func test_lights_change_and_the_add_ons_posts_show_them() -> void:
	var fleet: KerbsideFleet = add_fleet(5, SAMPLE)
	var posts: Node3D = load("res://addons/kerbside/traffic_lights.gd").new()
	fleet.add_child(posts)
	await frames(2)
	equal(posts.get_child_count(), fleet.get_signal_head_count(), "the posts")
	var head: Dictionary = fleet.get_signal_head(0)
	near(posts.get_child(0).global_position, head.transform.origin, 0.001, "the first post")
	near(head.transform.origin, head.stop_line, 8.0, "the head")
	var heard: Array[Array] = record(fleet, ["signal_changed"])
	var lamps: Dictionary[int, Mesh] = {}
	for second: int in 130:
		fleet.advance(1)
		var lamp: Mesh = posts.get_child(0).get_child(0).mesh
		equal(lamps.get_or_add(fleet.get_signal_light(0), lamp), lamp, "the lamp")
	equal(lamps.size(), 3, "the lights shown")
	expect(lamps[0] != lamps[1] and lamps[1] != lamps[2], "each light has its own lamp")
	expect(heard.has(["signal_changed", 0, KerbsideFleet.LIGHT_AMBER]), "amber was signalled")
	equal([fleet.get_signal_light(-1), fleet.get_signal_head(999)], [-1, {}], "a head that does not exist")


func test_each_type_gets_its_scene() -> void:
	var van: Node3D = Node3D.new()
	van.set_meta("is_van", true)
	var scene: PackedScene = PackedScene.new()
	scene.pack(van)
	van.free()
	var fleet: KerbsideFleet = add_fleet(2, SAMPLE.merged({"type_scenes": {"van": scene}}))
	var types: Array = fleet.get_town_info().vehicle_types
	var seen: Dictionary[String, bool] = {}
	for index: int in fleet.get_vehicles():
		var node: Node3D = fleet.get_vehicle_node(index)
		var vehicle: Dictionary = fleet.get_vehicle(index)
		var model: String = "own" if node.has_meta("is_van") else node.scene_file_path.get_file()
		seen["%d %s %s" % [vehicle.role, types[vehicle.type].name, model]] = true
	seen.sort()
	equal(seen.keys(), ["0 cab car.tscn", "1 bus bus.tscn", "3 cab other_car.tscn", "3 van own"], "the models")
	equal(fleet.get_bus_routes()[0].stops.size(), 2, "the bus's stops")


func test_other_cars_keep_near_the_camera_and_never_appear_in_its_view() -> void:
	var camera: Camera3D = Camera3D.new()
	root.add_child(camera)
	camera.position = Vector3(-200, 2, 0)
	camera.look_at(Vector3(0, 0, 0))
	var fleet: KerbsideFleet = add_fleet(1, SAMPLE.merged({"traffic_radius": 200.0}))
	fleet.advance(0.1)
	var arrivals: Array[bool] = []
	fleet.vehicle_spawned.connect(
		func(_vehicle: int, node: Node3D) -> void:
			arrivals.append(camera.is_position_in_frustum(node.global_position))
	)
	for i: int in 1200:
		fleet.advance(0.1)
	expect(arrivals.size() > 10, "cars came")
	equal(arrivals.count(true), 0, "those that came in view")
	for index: int in fleet.get_vehicles():
		var spot: Vector3 = fleet.get_vehicle_transform(index).origin
		if fleet.get_vehicle(index).role == KerbsideFleet.ROLE_CAR and spot.x < camera.position.x:
			near(spot, camera.position, 260.0, "a car behind the camera")
