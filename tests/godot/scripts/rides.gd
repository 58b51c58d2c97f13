extends "checks.gd"

const SIGNALS: Array[String] = [
	"ride_requested", "cab_assigned", "cab_arrived", "ride_started", "ride_ended", "ride_cancelled"
]


func test_a_quote_is_the_tariff_over_the_route() -> void:
	var fleet: KerbsideFleet = add_fleet(1)
	var quote: Dictionary = fleet.quote(HOME, WORK)
	equal([quote.from, quote.to, quote.fare], [HOME, WORK, 400], "the quote")
	near(quote.length_m, 200.0, 0.5, "its length")
	near(quote.seconds, 20.0, 0.5, "its time")
	var route: PackedVector3Array = fleet.get_quote_route(quote)
	near(route[0], Vector3(100, 0, LANE_Z), 1.0, "the route's start")
	near(route[-1], Vector3(300, 0, LANE_Z), 1.0, "the route's end")
	equal([fleet.quote(HOME, HOME), fleet.quote(HOME, NOWHERE)], [{}, {}], "impossible quotes")
	equal(
		[fleet.book({}), fleet.book({"from": "Home"}), fleet.get_quote_route({}).size()],
		[-1, -1, 0],
		"bad quotes"
	)


func test_a_quote_has_lines_and_the_town_has_a_clock() -> void:
	var fleet: KerbsideFleet = add_fleet(1)
	expect(fleet.set_clock(23 * 3600, 60) and not fleet.set_clock(0, -1), "setting the clock")
	fleet.advance(2)
	near(fleet.get_time_of_day(), 23 * 3600 + 120.0, 4.0, "the time of day")
	equal(fleet.get_clock_rate(), 60.0, "the rate")
	var sum: int = 0
	for line: Dictionary in fleet.get_quote_lines(fleet.quote(HOME, WORK)):
		sum += line.amount
	equal([sum, fleet.format_money(sum)], [400, fleet.get_town_info().currency + "4.00"], "the lines")
	equal([fleet.quote(HOME, WORK, 1), fleet.get_quote_lines({})], [{}, []], "a class with no tariff")


func test_a_ride_goes_from_booking_to_alighting() -> void:
	var fleet: KerbsideFleet = add_fleet(1)
	var heard: Array[Array] = record(fleet, SIGNALS)
	var ride: int = fleet.book(fleet.quote(HOME, WORK))
	advance_until(fleet, func() -> bool: return fleet.get_ride(ride).arrives_in_s > 0, "an arrival time")
	equal(
		[fleet.get_ride(ride).state, fleet.get_ride(ride).vehicle],
		[KerbsideFleet.RIDE_TO_PICKUP, 0],
		"the ride"
	)
	equal(
		[fleet.get_vehicle(0).state, fleet.get_vehicle(0).ride],
		[KerbsideFleet.VEHICLE_TO_PICKUP, ride],
		"the cab"
	)
	near(fleet.get_vehicle_route(0)[-1], fleet.get_place(HOME).stop, 2.0, "the route's end")
	equal([fleet.board(ride), fleet.alight(ride)], [false, false], "boarding early")
	var due: float = fleet.get_time() + fleet.get_ride(ride).arrives_in_s

	advance_to_state(fleet, ride, KerbsideFleet.RIDE_WAITING)
	near(fleet.get_time(), due, 20.0, "the time of arrival")
	fleet.advance(60)
	near(fleet.get_vehicle_transform(0).origin, fleet.get_place(HOME).stop, 1.0, "the waiting cab")
	expect(fleet.board(ride), "boarding")
	equal(fleet.cancel(ride), false, "cancelling aboard")

	advance_to_state(fleet, ride, KerbsideFleet.RIDE_ARRIVED)
	fleet.advance(60)
	near(fleet.get_vehicle_transform(0).origin, fleet.get_place(WORK).stop, 1.0, "the cab at the end")
	expect(fleet.alight(ride), "alighting")
	equal(fleet.get_ride(ride), {}, "the ride afterwards")
	var steps: Array[Array] = [["cab_assigned", ride, 0], ["cab_arrived", ride, 0], ["ride_started", ride, 0]]
	equal(heard, [["ride_requested", ride]] + steps + [["ride_ended", ride, 0, 400]], "the signals")


func test_a_script_can_await_each_step() -> void:
	var fleet: KerbsideFleet = add_fleet(1, {"time_scale": 100.0})
	var ride: int = fleet.book(fleet.quote(HOME, SHOP))
	await fleet.cab_arrived
	expect(fleet.board(ride), "boarding")
	equal(await fleet.ride_ended, [ride, 0, 300], "the end")
	expect(fleet.alight(ride), "alighting")


func test_a_ride_queues_without_a_cab_and_can_be_cancelled() -> void:
	var fleet: KerbsideFleet = add_fleet(0)
	var heard: Array[Array] = record(fleet, SIGNALS)
	var ride: int = fleet.book(fleet.quote(HOME, WORK))
	fleet.advance(5)
	equal(
		[fleet.get_ride(ride).state, fleet.get_ride(ride).vehicle],
		[KerbsideFleet.RIDE_QUEUED, -1],
		"the ride"
	)
	equal([fleet.cancel(ride), fleet.cancel(ride)], [true, false], "cancelling twice")
	fleet.advance(0)
	equal(heard, [["ride_requested", ride], ["ride_cancelled", ride]], "the signals")


func test_the_towns_own_rides_come_only_as_events() -> void:
	var fleet: KerbsideFleet = add_fleet(4, {"town_passengers": true})
	var booked: Array[Array] = record(fleet, SIGNALS)
	var events: Array[Array] = record(fleet, ["ride_event"])
	fleet.advance(900)
	var ended: int = 0
	for heard: Array in events:
		var event: Dictionary = heard[1]
		if event.kind == KerbsideFleet.EVENT_RIDE_ENDED:
			ended += 1
			equal([event.charge, event.booked], [event.quote.fare, false], "an event")
	expect(ended >= 3, "rides ended")
	equal(booked, [], "the booked rides' signals")

	fleet.town_passengers = false
	fleet.advance(0)
	events.clear()
	fleet.advance(900)
	equal(events, [], "the events with no passengers")


func test_removing_a_cab_cancels_the_ride_aboard() -> void:
	var fleet: KerbsideFleet = add_fleet(1)
	var ride: int = fleet.book(fleet.quote(HOME, WORK))
	advance_to_state(fleet, ride, KerbsideFleet.RIDE_WAITING)
	fleet.board(ride)
	fleet.advance(5)
	var heard: Array[Array] = record(fleet, SIGNALS)
	fleet.remove_vehicle(0)
	fleet.advance(0)
	equal(heard, [["ride_cancelled", ride]], "the signals")


func test_a_handler_may_restart_the_fleet() -> void:
	var fleet: KerbsideFleet = add_fleet(2)
	fleet.advance(0)
	var heard: Array[Array] = record(fleet, ["ride_cancelled", "fleet_started"])
	var ride: int = fleet.book(fleet.quote(HOME, WORK))
	fleet.cab_arrived.connect(func(_ride: int, _vehicle: int) -> void: fleet.restart())
	fleet.advance(400)
	equal(heard, [["ride_cancelled", ride], ["fleet_started"]], "the signals")
	expect(fleet.get_time() > 0 and fleet.get_time() < 400, "the new fleet takes the rest of the time")
