#include "core/export/generated_code.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/booking/booking.h"
#include "core/export/templates.h"
#include "core/fares/pricing.h"
#include "core/format/json_writer.h"
#include "core/format/quoting.h"
#include "core/geometry/eigen_views.h"
#include "core/ground/ground.h"
#include "core/routing/access_only.h"
#include "core/trips/cruising.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kerbside {
namespace {

/// One array of the data, which both languages get alike.
struct Column {
    enum class Kind { Whole, Real, Text };

    std::string name;
    Kind kind = Kind::Whole;
    /// Numbers are already spelt; text is not yet quoted.
    std::vector<std::string> items;

    void add(std::integral auto value) { items.push_back(std::to_string(value)); }

    void add(Frame frame, Vec3 point)
    {
        const Vec3 shown = fromInternal(frame, point);
        for (const double value : {shown.x, shown.y, shown.z}) {
            items.push_back(decimal(value, positionDecimals(frame)));
        }
    }

    void add(Frame frame, const Lane& lane)
    {
        for (const Waypoint& point : lane.waypoints) {
            add(frame, point.pos);
            items.push_back(decimal(point.reverse ? -point.speedMps : point.speedMps, 3));
        }
    }
};

using Columns = std::vector<Column>;
using Kind = Column::Kind;
using Blanks = std::map<std::string, std::string, std::less<>>;

Columns moveColumns(const Bake& bake)
{
    const Moves& moves = bake.graph->moves;
    Column stateEdge{"stateEdge"};
    Column firstMove{"firstMove"};
    Column state{"moveState"};
    Column turn{"moveTurn"};
    Column milliseconds{"moveMilliseconds"};
    Column millimetres{"moveMillimetres"};
    Column toll{"moveTollMilliseconds"};
    for (const EdgeId edge : moves.edgeOf) {
        stateEdge.add(edge.index());
    }
    for (const std::uint32_t first : moves.first) {
        firstMove.add(first);
    }
    for (std::size_t i = 0; i < moves.all.size(); ++i) {
        state.add(moves.all[i].to.index());
        turn.add(moves.all[i].turn.index());
        const Travel travel = toTravel(drivingCost(*bake.graph, moves.all[i].turn));
        milliseconds.add(travel.milliseconds);
        millimetres.add(travel.millimetres);
        toll.add(toTravel(tollOn(*bake.graph, *bake.routing, i)).milliseconds);
    }
    return {stateEdge, firstMove, state, turn, milliseconds, millimetres, toll};
}

Columns stopColumns(const GameData& data)
{
    const Bake& bake = data.bake;
    // Two stops can be under a millimetre apart, and which is ahead decides between no journey and a lap.
    std::vector<double> distances;
    for (const Verdict& verdict : bake.stops->verdicts) {
        distances.push_back(verdict.stop ? verdict.stop->lanePoint.alongM : 0);
    }
    std::ranges::sort(distances);
    Column edge{"stopEdge"};
    Column order{"stopOrder"};
    Column waypoint{"stopWaypoint"};
    Column milliseconds{"stopMilliseconds"};
    Column millimetres{"stopMillimetres"};
    Column position{"stopPosition", Kind::Real};
    for (const Verdict& verdict : bake.stops->verdicts) {
        const Stop stop = verdict.stop.value_or(Stop());
        const double alongM = stop.lanePoint.alongM;
        const Lane* lane = verdict.stop ? &bake.graph->edges[stop.lanePoint.edge].lane : nullptr;
        const Travel travel = lane != nullptr ? travelAlong(*lane, alongM) : Travel();
        edge.add(lane != nullptr ? static_cast<int>(stop.lanePoint.edge.index()) : -1);
        order.add(std::ranges::lower_bound(distances, alongM) - distances.begin());
        waypoint.add(lane != nullptr ? lane->segmentAt(alongM) : 0);
        milliseconds.add(travel.milliseconds);
        millimetres.add(travel.millimetres);
        position.add(data.frame, stop.pos);
    }
    return {edge, order, waypoint, milliseconds, millimetres, position};
}

Columns gameColumns(const GameData& data)
{
    Column name{"destinationName", Kind::Text};
    Column stop{"destinationStop"};
    for (const Destination& destination : data.destinations) {
        name.items.push_back(destination.name);
        stop.add(destination.place.index());
    }
    Column edge{"startEdge"};
    Column position{"startPosition", Kind::Real};
    Column yaw{"startYaw", Kind::Real};
    for (const PlacedSpot& start : data.starts) {
        edge.add(start.point.edge.index());
        position.add(data.frame, start.pos);
        yaw.items.push_back(decimal(yawFromHeading(data.frame, start.heading), 2));
    }
    Column label{"buttonLabel", Kind::Text};
    for (int button = 0; button <= static_cast<int>(BookingButton::Arrived); ++button) {
        label.items.emplace_back(buttonLabel(static_cast<BookingButton>(button)));
    }
    return {name, stop, edge, position, yaw, label};
}

Columns fareColumns(const Bake& bake)
{
    const FareRules rules = Pricing(bake.settings, bake.zoning).rules();
    Column name{"className", Kind::Text};
    Column rates{"classRates"};
    for (const CabClass& own : rules.classes) {
        name.items.push_back(own.name);
        for (const TariffConstant& constant : tariffConstants) {
            rates.add(own.tariff.*constant.member);
        }
    }
    Column bands{"bands"};
    for (const TimeBand& band : rules.bands) {
        bands.add(band.fromMinute);
        bands.add(band.toMinute);
        bands.add(band.perMille);
    }
    Column zoneName{"zoneName", Kind::Text};
    Column surcharge{"zoneSurcharge"};
    for (const FareZone& zone : rules.zoning->zones) {
        zoneName.items.push_back(zone.name);
        surcharge.add(zone.surcharge);
    }
    Column stopZone{"stopZone"};
    for (const PlaceId place : bake.level->places.ids()) {
        const ZoneId zone = rules.zoning->zoneOf(place);
        stopZone.add(zone ? static_cast<int>(zone.index()) : -1);
    }
    Column fixedFares{"fixedFares"};
    for (const FixedFare& fixed : rules.zoning->fixedFares) {
        fixedFares.add(fixed.one.index());
        fixedFares.add(fixed.other.index());
        fixedFares.add(fixed.fare);
    }
    return {name, rates, bands, zoneName, surcharge, stopZone, fixedFares};
}

Columns followerColumns(const Bake& bake)
{
    const double kerbSide = sideSign(bake.settings.rules.driveOn);
    Column served{"stateServed"};
    for (const bool isServed : bake.graph->moves.served) {
        served.add(isServed ? 1 : 0);
    }
    Column offset{"stopOffset", Kind::Real};
    for (const Verdict& verdict : bake.stops->verdicts) {
        offset.items.push_back(decimal(verdict.stop ? verdict.stop->signedNudgeM() * kerbSide : 0, 3));
    }
    Column appeal{"turnAppeal", Kind::Real};
    for (const TurnId turn : bake.graph->turns.ids()) {
        appeal.items.push_back(fmt::format("{:.6g}", turnAppeal(bake, turn)));
    }
    Columns columns{served, offset, appeal};
    for (const double side : {1, -1}) {
        Column& room = columns.emplace_back(Column{side > 0 ? "edgeRoomLeft" : "edgeRoomRight", Kind::Real});
        for (const Edge& edge : bake.graph->edges) {
            double leastM = std::numeric_limits<double>::max();
            for (const Waypoint& point : edge.lane.waypoints) {
                leastM = std::min(leastM, swerveRoomM(point, side, bake.settings));
            }
            room.items.push_back(decimal(leastM, 3));
        }
    }
    return columns;
}

/// C++ has no ragged arrays, so its lanes lie end to end.
Columns flatLaneColumns(const GameData& data)
{
    Column first{"firstWaypoint"};
    Column waypoints{"waypoints", Kind::Real};
    const auto add = [&](const auto& owners) {
        for (const auto& owner : owners) {
            waypoints.add(data.frame, owner.lane);
            first.add(waypoints.items.size() / 4);
        }
    };
    first.add(0);
    add(data.bake.graph->edges);
    add(data.bake.graph->turns);
    return {std::move(first), std::move(waypoints)};
}

Columns columnsOf(const GameData& data)
{
    Columns all = moveColumns(data.bake);
    for (const Columns& more :
         {stopColumns(data), gameColumns(data), fareColumns(data.bake), followerColumns(data.bake)}) {
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

std::string listed(const Column& column, std::string (*quoted)(std::string_view), std::string_view indent)
{
    const std::size_t perLine = column.kind == Kind::Text ? 1 : 12;
    std::string text;
    for (std::size_t i = 0; i < column.items.size(); ++i) {
        text += i % perLine == 0 ? fmt::format("\n{}", indent) : " ";
        text += column.kind == Kind::Text ? quoted(column.items[i]) : column.items[i];
        text += ',';
    }
    return text + '\n';
}

/// "stopEdge" as "STOP_EDGE".
std::string shouted(std::string_view name)
{
    std::string text;
    for (const char letter : name) {
        text += letter < 'a' ? std::string{'_', letter} : std::string{static_cast<char>(letter - 'a' + 'A')};
    }
    return text;
}

/// A matrix's product with `at`, as three C++ expressions. A frame's matrix has one entry in each row.
std::string conversion(const Eigen::Matrix3d& matrix)
{
    std::vector<std::string> terms;
    for (const auto& row : matrix.rowwise()) {
        Eigen::Index axis = 0;
        row.cwiseAbs().maxCoeff(&axis);
        terms.push_back(fmt::format("at.{} * {}", "xyz"[axis], decimal(row[axis], 6)));
    }
    return joined(terms, ", ");
}

Blanks followerBlanks(const GameData& data)
{
    const Settings& settings = data.bake.settings;
    const double zeroYaw = headingFromYaw(data.frame, 0);
    Blanks blanks{{"toFrame", conversion(axesOf(data.frame).transpose() / metresPerUnit(data.frame))},
                  {"fromFrame", conversion(axesOf(data.frame) * metresPerUnit(data.frame))}};
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, double>>{
             {"turnRate", settings.driver.turnRateDegPerS},
             {"acceleration", settings.driver.accelerationMps2},
             {"braking", settings.cab.brakingMps2},
             {"acceptRadius", settings.driver.acceptRadiusM},
             {"gate", settings.driver.gateM},
             {"snapRadius", settings.driver.snapRadiusM},
             {"waypointSpacing", settings.roads.waypointSpacingM},
             {"length", settings.cab.lengthM},
             {"probeRadius", settings.probe.radiusM},
             {"probeHeight", settings.probe.heightM},
             {"swerve", settings.probe.swerveM},
             {"unitsPerMetre", 1 / metresPerUnit(data.frame)},
             {"zeroYaw", toDegrees(zeroYaw)},
             {"yawSense", yawFromHeading(data.frame, zeroYaw + 1) > 0 ? 1 : -1}}) {
        blanks[name] = decimal(value, 6);
    }
    return blanks;
}

/// One pass, so that nothing which fills a blank is taken for another.
std::string filled(std::string_view form, const GameData& data, Blanks blanks)
{
    const Tariff& tariff = data.bake.settings.fare.tariff;
    for (const TariffConstant& constant : tariffConstants) {
        blanks[std::string(constant.name)] = std::to_string(tariff.*constant.member);
    }
    blanks["version"] = std::to_string(exportVersion);
    blanks["graphHash"] = data.graphHash;
    blanks["classPrefix"] = data.bake.settings.exports.classPrefix;
    blanks["namespace"] = data.bake.settings.exports.cppNamespace;
    blanks["frame"] = frameName(data.frame);
    blanks["roundTo"] = std::to_string(data.bake.settings.fare.roundTo);
    blanks["startMinute"] = std::to_string(data.bake.settings.fleet.clock.minuteAt(0));
    // These three are `fareOnTerms`, in the integer arithmetic that C++ and GDScript spell alike.
    blanks["metered"] = "(rates.base + rates.booking) * 3000000 + rates.perKm * millimetres * 3 + "
                        "rates.perMinute * milliseconds * 50";
    blanks["scaled"] = "exact / 3000000 * factor + exact % 3000000 * factor / 3000000";
    blanks["rounded"] = "(scaled + 50000 * step) / (100000 * step) * step";
    std::string text;
    for (std::size_t open = form.find('@'); open != std::string_view::npos; open = form.find('@')) {
        const std::size_t close = form.find('@', open + 1);
        text += form.substr(0, open);
        text += blanks.at(std::string(form.substr(open + 1, close - open - 1)));
        form.remove_prefix(close + 1);
    }
    return text += form;
}

Blanks moneyBlanks(const FareSettings& fare, std::string (*quoted)(std::string_view))
{
    const MoneyFormat money = fare.money();
    return {{"currency", quoted(fare.currency)}, {"before", quoted(money.before)},
            {"after", quoted(money.after)},      {"decimals", std::to_string(money.decimals)},
            {"point", quoted(money.point)},      {"thousands", quoted(money.thousands)}};
}

template <class Lanes>
std::string gdscriptLanes(std::string_view name, const Lanes& owners, Frame frame)
{
    std::string text = fmt::format(
        "\n# For each, x, y, z and speed of every waypoint. A negative speed backs up.\nconst {} = [\n",
        name);
    for (const auto& owner : owners) {
        Column numbers;
        numbers.add(frame, owner.lane);
        text += fmt::format("\t[{}],\n", joined(numbers.items, ", "));
    }
    return text + "]\n";
}

} // namespace

std::string cppTown(const GameData& data)
{
    constexpr std::array<std::string_view, 3> types{"std::int32_t", "double", "const char*"};
    Columns columns = columnsOf(data);
    std::ranges::move(flatLaneColumns(data), std::back_inserter(columns));
    std::string arrays;
    for (const Column& column : columns) {
        arrays += fmt::format("inline constexpr std::array<{}, {}> {}{{{}}};\n",
                              types.at(static_cast<std::size_t>(column.kind)), column.items.size(),
                              column.name, listed(column, cppString, "    "));
    }
    Blanks blanks{{"data", std::move(arrays)},
                  {"follower", filled(cppFollowerTemplate, data, followerBlanks(data))},
                  {"fingerprint", ""}};
    blanks.merge(moneyBlanks(data.bake.settings.fare, cppString));
    StableHash fingerprint;
    fingerprint.add(filled(cppTownTemplate, data, blanks));
    blanks["fingerprint"] = fmt::format("{:016x}", fingerprint.value());
    return filled(cppTownTemplate, data, std::move(blanks));
}

std::string gdscriptTown(const GameData& data)
{
    return filled(gdscriptTownTemplate, data, moneyBlanks(data.bake.settings.fare, gdscriptString));
}

std::string gdscriptFollower(const GameData& data)
{
    return filled(gdscriptFollowerTemplate, data, followerBlanks(data));
}

std::string gdscriptData(const GameData& data)
{
    std::string text = fmt::format("# Generated by Kerbside for kerbside_town.gd; export again rather than "
                                   "edit.\n\nconst GRAPH_HASH = \"{}\"\n",
                                   data.graphHash);
    for (const Column& column : columnsOf(data)) {
        text += fmt::format("const {} = [{}]\n", shouted(column.name), listed(column, gdscriptString, "\t"));
    }
    return text + gdscriptLanes("EDGE_LANES", data.bake.graph->edges, data.frame) +
           gdscriptLanes("TURN_LANES", data.bake.graph->turns, data.frame);
}

void warnOfLargeCode(const ExportFiles& files, std::vector<std::string>& warnings)
{
    // At this size Godot 4 takes well over a second and 400 MB to load the data, and GCC over two seconds for
    // each file that includes the header. Both grow in proportion.
    constexpr double mostMegabytes = 3;
    for (const ExportFile& file : files) {
        const double megabytes = static_cast<double>(file.bytes.size()) / 1e6;
        const bool isScript = file.name == "kerbside_data.gd";
        if (megabytes > mostMegabytes && (isScript || file.name == "kerbside_town.h")) {
            warnings.push_back(fmt::format("{} is {:.1f} MB of source code, and over {} MB is slow to {}. "
                                           "Export with --to runtime for C++, or "
                                           "--to godot-addon for Godot 4, which load the town as data.",
                                           file.name, megabytes, mostMegabytes,
                                           isScript ? "load" : "compile"));
        }
    }
}

} // namespace kerbside
