# A game that uses the generated class, and prints what game.cpp.in prints.
extends SceneTree

var town = load("res://kerbside_town.gd").new()


func show(allowed):
	print("ride %d %d %d %s" % [int(allowed), town.state, town.wallet, town.button()])


func utf8(text):
	return text.to_utf8() if Engine.get_version_info().major < 4 else text.to_utf8_buffer()


func _init():
	for i in range(town.Data.DESTINATION_STOP.size()):
		var from = town.Data.DESTINATION_STOP[i]
		print("name %d %s" % [from, utf8(town.Data.DESTINATION_NAME[i]).hex_encode()])
		print("nearest %d %d" % [from, town.nearest_stop(town.stop_position(from))])
		for to in town.Data.DESTINATION_STOP:
			var way = town.route(from, to)
			print("quote %d %d %d %d %d" % [from, to, town.quote(from, to), way.millimetres, way.milliseconds])
	var night = load("res://kerbside_town.gd").new()
	night.minute = 23 * 60
	night.surge_percent = 130
	for cab_class in range(town.Data.CLASS_NAME.size()):
		night.tariff = night.class_tariff(cab_class)
		var from = town.Data.DESTINATION_STOP[0]
		for to in town.Data.DESTINATION_STOP:
			print("night %s %d %d %s" % [town.Data.CLASS_NAME[cab_class], from, to, night.format_money(night.quote(from, to))])
	for point in town.waypoints(1, 0):
		print("waypoint %f %f" % [point.position.x, point.position.z])
	show(town.quote_ride(0, -1))
	show(town.quote_ride(0, 1))
	show(town.book())
	town.wallet = 1000
	show(town.book())
	show(town.cancel())
	show(town.book())
	show(town.board())
	show(town.cab_arrived())
	show(town.board())
	town.tariff.minimum = 9000
	show(town.quote_ride(0, 1))
	show(town.cancel())
	show(town.arrive())
	show(town.arrive())
	show(town.alight())
	quit()
