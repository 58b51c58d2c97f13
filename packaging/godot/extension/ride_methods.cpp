// The methods and signals of a ride, from its quote to its charge.
#include "packaging/godot/extension/methods.h"

namespace kerbside::godot {

namespace {

Dictionary describeQuote(const KbQuote& quote)
{
    return dictionary({{"from", quote.from},
                       {"to", quote.to},
                       {"fare", quote.fare},
                       {"seconds", quote.seconds},
                       {"length_m", quote.length_m},
                       {"cab_class", quote.cab_class},
                       {"minute", quote.minute},
                       {"surge_percent", quote.surge_percent}});
}

/// Nothing where a key is missing, as it is from the empty quote of a journey that cannot be made.
std::optional<KbQuote> readQuote(const Dictionary& quote)
{
    for (const char* key :
         {"from", "to", "fare", "seconds", "length_m", "cab_class", "minute", "surge_percent"}) {
        if (const Type type = quote[key].type(); type != Type::Int && type != Type::Float) {
            return std::nullopt;
        }
    }
    return KbQuote{.from = Bound<std::int32_t>::read(quote["from"]),
                   .to = Bound<std::int32_t>::read(quote["to"]),
                   .fare = quote["fare"].toInt(),
                   .seconds = quote["seconds"].toFloat(),
                   .length_m = quote["length_m"].toFloat(),
                   .cab_class = Bound<std::int32_t>::read(quote["cab_class"]),
                   .minute = Bound<std::int32_t>::read(quote["minute"]),
                   .surge_percent = Bound<std::int32_t>::read(quote["surge_percent"])};
}

Dictionary quote(FleetNode& node, std::int32_t from, std::int32_t to, std::int32_t cabClass)
{
    KbQuote found{};
    KbFleet* fleet = node.fleet();
    return fleet != nullptr && kb_fleet_quote_class(fleet, from, to, cabClass, &found) ? describeQuote(found)
                                                                                       : Dictionary();
}

Array quoteLines(FleetNode& node, const Dictionary& given)
{
    std::array<KbFareLine, KB_MOST_FARE_LINES> lines{};
    const std::optional<KbQuote> read = readQuote(given);
    KbFleet* fleet = node.fleet();
    const std::size_t count =
        fleet != nullptr && read ? kb_fleet_quote_lines(fleet, &*read, lines.data(), lines.size()) : 0;
    Array result;
    for (std::size_t i = 0; i < count; ++i) {
        const KbFareLine& line = lines.at(i);
        result.call("append", dictionary({{"kind", static_cast<std::int32_t>(line.kind)},
                                          {"label", static_cast<const char*>(line.label)},
                                          {"amount", line.amount}}));
    }
    return result;
}

std::string formatMoney(FleetNode& node, std::int64_t amount)
{
    std::array<char, 128> text{};
    if (node.town() != nullptr) {
        kb_town_format_money(node.town(), amount, text.data(), text.size());
    }
    return text.data();
}

double timeOfDay(FleetNode& node)
{
    return node.fleet() != nullptr ? kb_fleet_clock(node.fleet()).time_of_day_s : 0;
}

double clockRate(FleetNode& node)
{
    return node.fleet() != nullptr ? kb_fleet_clock(node.fleet()).rate : 0;
}

bool setClock(FleetNode& node, double timeOfDayS, double rate)
{
    return node.fleet() != nullptr && kb_fleet_set_clock(node.fleet(), {timeOfDayS, rate});
}

void bindFares(ClassBinding& binding)
{
    binding.method(
        "get_quote_lines", quoteLines, {"quote"},
        "How a quote was made up. Each line has a [code]kind[/code], an English [code]label[/code] and "
        "an [code]amount[/code], and the amounts add up to the fare.");
    binding.method("format_money", formatMoney, {"amount"},
                   "Minor units as text, in the project's currency.");
    binding.method("get_time_of_day", timeOfDay, {}, "The town's clock, in seconds since midnight.");
    binding.method("get_clock_rate", clockRate, {},
                   "The seconds of the town's day that pass in each second of the fleet's time.");
    binding.method(
        "set_clock", setClock, {"time_of_day_s", "rate"},
        "Sets the town's clock, which chooses a fare's time band and how busy the town is. A game that "
        "keeps its own clock may call it each frame. A restart goes back to the project's clock.");
}

Points quoteRoute(FleetNode& node, const Dictionary& given)
{
    KbFleet* fleet = node.fleet();
    const std::optional<KbQuote> read = readQuote(given);
    return globalLine(node, [&](KbVec3* points, std::size_t capacity) {
        return fleet != nullptr && read ? kb_fleet_quote_route(fleet, &*read, points, capacity) : 0;
    });
}

std::int32_t book(FleetNode& node, const Dictionary& given)
{
    const std::optional<KbQuote> read = readQuote(given);
    return read ? node.book(*read) : KB_NONE;
}

template <bool (*action)(KbFleet*, std::int32_t)>
bool actOnRide(FleetNode& node, std::int32_t ride)
{
    KbFleet* fleet = node.fleet();
    return fleet != nullptr && action(fleet, ride);
}

Dictionary ride(FleetNode& node, std::int32_t number)
{
    KbRide found{};
    if (node.fleet() == nullptr || !kb_fleet_ride(node.fleet(), number, &found)) {
        return {};
    }
    return dictionary({{"state", static_cast<std::int32_t>(found.state)},
                       {"quote", describeQuote(found.quote)},
                       {"vehicle", found.vehicle},
                       {"arrives_in_s", found.arrives_in_s}});
}

void bindRideSignals(ClassBinding& binding)
{
    binding.constant("Event", "EVENT_RIDE_REQUESTED", KB_EVENT_RIDE_REQUESTED,
                     "See [signal ride_requested].");
    binding.constant("Event", "EVENT_CAB_ASSIGNED", KB_EVENT_CAB_ASSIGNED, "See [signal cab_assigned].");
    binding.constant("Event", "EVENT_CAB_ARRIVED", KB_EVENT_CAB_ARRIVED, "See [signal cab_arrived].");
    binding.constant("Event", "EVENT_RIDE_STARTED", KB_EVENT_RIDE_STARTED, "See [signal ride_started].");
    binding.constant("Event", "EVENT_RIDE_ENDED", KB_EVENT_RIDE_ENDED, "See [signal ride_ended].");
    binding.constant("Event", "EVENT_RIDE_CANCELLED", KB_EVENT_RIDE_CANCELLED,
                     "See [signal ride_cancelled].");

    const Parameter number{"ride", Type::Int};
    const Parameter vehicle{"vehicle", Type::Int};
    binding.signal("ride_requested", {number}, "A booked ride has joined the queue.");
    binding.signal("cab_assigned", {number, vehicle},
                   "A cab has set off for a booked ride. It comes again if another cab takes the ride over.");
    binding.signal("cab_arrived", {number, vehicle},
                   "The cab is at a booked ride's pickup, and waits for [method board].");
    binding.signal("ride_started", {number, vehicle}, "A booked ride's passenger has got in.");
    binding.signal(
        "ride_ended", {number, vehicle, {"charge", Type::Int}},
        "The cab is at a booked ride's destination, and waits for [method alight]. The charge is the "
        "quoted fare.");
    binding.signal("ride_cancelled", {number},
                   "A booked ride was cancelled, or was lost with its cab or in a restart.");
    binding.signal(
        "ride_event", {{"event", Type::Dictionary}},
        "Every event of every ride, those of the town's own passengers too. It has [code]kind[/code] "
        "(an [enum Event]), [code]time_s[/code], [code]ride[/code], [code]vehicle[/code], "
        "[code]booked[/code], [code]quote[/code], [code]charge[/code] and [code]gave_up[/code].");
}

} // namespace

Dictionary describeEvent(const KbEvent& event)
{
    return dictionary({{"kind", static_cast<std::int32_t>(event.kind)},
                       {"time_s", event.time_s},
                       {"ride", event.ride},
                       {"vehicle", event.vehicle},
                       {"booked", event.booked},
                       {"quote", describeQuote(event.quote)},
                       {"charge", event.charge},
                       {"gave_up", event.gave_up}});
}

std::vector<Variant> signalOfBookedRide(const KbEvent& event)
{
    switch (event.kind) {
    case KB_EVENT_RIDE_REQUESTED:
        return {"ride_requested", event.ride};
    case KB_EVENT_CAB_ASSIGNED:
        return {"cab_assigned", event.ride, event.vehicle};
    case KB_EVENT_CAB_ARRIVED:
        return {"cab_arrived", event.ride, event.vehicle};
    case KB_EVENT_RIDE_STARTED:
        return {"ride_started", event.ride, event.vehicle};
    case KB_EVENT_RIDE_ENDED:
        return {"ride_ended", event.ride, event.vehicle, event.charge};
    case KB_EVENT_RIDE_CANCELLED:
        break;
    }
    return {"ride_cancelled", event.ride};
}

void bindRides(ClassBinding& binding)
{
    binding.constant("RideState", "RIDE_QUEUED", KB_RIDE_QUEUED, "No cab is free yet.");
    binding.constant("RideState", "RIDE_TO_PICKUP", KB_RIDE_TO_PICKUP, "The cab is on its way.");
    binding.constant("RideState", "RIDE_WAITING", KB_RIDE_WAITING, "The cab waits for [method board].");
    binding.constant("RideState", "RIDE_RIDING", KB_RIDE_RIDING, "The passenger is aboard.");
    binding.constant("RideState", "RIDE_ARRIVED", KB_RIDE_ARRIVED, "The cab waits for [method alight].");

    binding.method(
        "quote", quote, {"from", "to", "cab_class"},
        "Prices a ride between two places, now. [param cab_class] is a vehicle type that has a tariff. Gives "
        "[code]from[/code], [code]to[/code], [code]fare[/code] in minor units, [code]seconds[/code], "
        "[code]length_m[/code], [code]cab_class[/code], [code]minute[/code] and [code]surge_percent[/code]. "
        "It is "
        "empty if a place has no stop, the two share one, or the fleet has no cab of that class.",
        {0});
    binding.method("get_quote_route", quoteRoute, {"quote"}, "The line of a quoted ride, for a map.");
    binding.method("book", book, {"quote"},
                   "Calls a cab for a [method quote], ahead of the town's own passengers. Gives the ride's "
                   "number, or -1.");
    binding.method("cancel", actOnRide<kb_fleet_cancel>, {"ride"},
                   "Free until the passenger has got in, and refused after that.");
    binding.method("board", actOnRide<kb_fleet_board>, {"ride"},
                   "Starts the ride. Refused until [signal cab_arrived].");
    binding.method("alight", actOnRide<kb_fleet_alight>, {"ride"},
                   "Lets the cab go. Refused until [signal ride_ended].");
    binding.method(
        "get_ride", ride, {"ride"},
        "Gives [code]state[/code] (a [enum RideState]), [code]quote[/code], [code]vehicle[/code] and "
        "[code]arrives_in_s[/code]: the time to the pickup, and then to the destination, which is "
        "negative while it is not known. It is empty once the ride is over.");
    bindFares(binding);
    bindRideSignals(binding);
}

} // namespace kerbside::godot
