# A game that drives the generated follower from landmark to landmark, and prints what drive.cpp.in prints.
extends SceneTree

const Follower = preload("kerbside_follower.gd")

var cab = Follower.new()
var frame: float = float(OS.get_environment("FRAME_SECONDS"))
var t: float = 0.0


func run(seconds: float, state: String, until_parked: bool, clear: float) -> void:
	var end: float = t + seconds
	while t < end and not (until_parked and cab.parked):
		var at: Vector3 = cab.position
		print("row %.3f,cab,%.3f,%.3f,%.3f,%.2f,%.3f,%d,%s,%.3f"
			% [t, at.x, at.y, at.z, cab.yaw * 180 / PI, cab.speed, cab.edge, state, cab.offset])
		cab.tick(frame, clear)
		t += frame


func _init() -> void:
	var stops: Array = cab.Data.DESTINATION_STOP
	cab.start_at(0)
	for ride in range(int(OS.get_environment("RIDES"))):
		# Every other job comes while it is cruising.
		if ride % 2 == 0:
			cab.cruise()
			run(13, "idle", false, cab.ALL_CLEAR)
		var stop: int = stops[ride % stops.size()]
		cab.drive_to(stop)
		run(600, "riding", true, cab.ALL_CLEAR)
		print("parked %d %d %.3f %.3f %.3f" % [stop, int(cab.parked), cab.position.x, cab.position.y, cab.position.z])
		run(2, "arrived", false, cab.ALL_CLEAR)
	cab.cruise()
	cab.swerve = 5
	run(8, "idle", false, cab.ALL_CLEAR)
	run(6, "idle", false, 0)
	var probe: Dictionary = cab.probe()
	print("blocked %.3f %.3f" % [cab.speed, cab.offset])
	print("probe %.3f %.3f" % [probe.from.y - cab.position.y, probe.radius])

	var lost = Follower.new()
	lost.tick(1)
	print("refused %d %d %d" % [int(lost.start_at(-1)), int(lost.drive_to(stops[0])), int(cab.drive_to(-1))])
	quit()
