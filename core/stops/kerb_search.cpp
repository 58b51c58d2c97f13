#include "core/stops/kerb_search.h"

#include "core/base/parallel.h"
#include "core/roads/road_rules.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

constexpr std::size_t segmentsPerPiece = 8;

/// A door must be this clearly on the kerb side, so that it still is once positions have been rounded.
constexpr double clearlyM = 0.02;

/// The move across to a far kerb may be several lanes wide, so all of it must lie on the stop's own edge. An
/// eased move takes this much more room than the tightest one.
constexpr double easedRoom = 1.25;

/// Walks are compared in whole millimetres, so that equal ones tie in every frame.
long long walkMm(const Kerb& kerb)
{
    return std::llround(kerb.stop.walkM * 1000);
}

double nudgeAtM(const Waypoint& point, KerbSide side, const Settings& settings)
{
    return std::max(0.0, toKerbM(point, side) - settings.cab.widthM / 2 - settings.stops.kerbGapM);
}

/// The length of lane that the tightest possible move to or from the kerb takes.
double steeringRoomM(double nudgeM, const CabSettings& cab)
{
    return 2 * std::sqrt(steerableRadiusM(cab) * nudgeM);
}

/// On the inside of a bend, the kerb curves more tightly than the lane, perhaps more than a cab can.
bool kerbIsSteerable(const Lane& lane, double alongM, double nudgeM, Side hand, const Settings& settings)
{
    const double roomM = steeringRoomM(nudgeM, settings.cab);
    const double sharpest = 1 / (settings.cab.turningRadiusM + nudgeM);
    const std::size_t last = lane.segmentAt(alongM + roomM);
    for (std::size_t segment = lane.segmentAt(alongM - roomM); segment <= last; ++segment) {
        if (lane.waypoints[segment + 1].curvature * sideSign(hand) > sharpest) {
            return false;
        }
    }
    return true;
}

bool isLegal(const Kerb& kerb)
{
    return kerb.refusal == Refusal::None;
}

/// A legal kerb beats a refused one, and then the shorter walk wins.
bool beats(const Kerb& one, const Kerb& other)
{
    return std::pair(!isLegal(one), walkMm(one)) < std::pair(!isLegal(other), walkMm(other));
}

/// Where a lane is nearer the door than it is just before and after, if that is within this segment.
std::optional<double> closestApproach(const Lane& lane, std::size_t segment, Vec2 door)
{
    const std::vector<Waypoint>& points = lane.waypoints;
    const auto fractionIn = [&](std::size_t i) {
        return nearestFraction(points[i].pos.xy(), points[i + 1].pos.xy(), door);
    };
    const double fraction = fractionIn(segment);
    const bool stillClosing = fraction == 1 && segment + 2 < points.size();
    if (stillClosing || (fraction == 0 && segment > 0 && fractionIn(segment - 1) < 1)) {
        return std::nullopt;
    }
    return mix<double>(points[segment].alongM, points[segment + 1].alongM, fraction);
}

} // namespace

KerbSearch::KerbSearch(std::shared_ptr<const Level> level, std::shared_ptr<const Graph> graph,
                       std::shared_ptr<const WalkMap> walkMap, Settings settings,
                       const std::vector<KerbRun>& nearNoStopping, std::vector<KerbRun> farNoStopping,
                       const KerbSearch* earlier, const Progress& progress)
    : m_level(std::move(level)), m_graph(std::move(graph)), m_walkMap(std::move(walkMap)),
      m_settings(std::move(settings)), m_streets(*m_level), m_farNoStopping(std::move(farNoStopping)),
      m_notes(m_level->places.size())
{
    sideBySide([this] { indexKerbs(); },
               [&] {
                   const bool areTheSame = earlier != nullptr &&
                                           m_streets.knowsTheSameStreets(earlier->m_streets) &&
                                           haveTheSameAddresses(*m_level, *earlier->m_level);
                   const StreetNames* preferred = m_settings.stops.preferNamedStreet ? &m_streets : nullptr;
                   m_addresses =
                       areTheSame
                           ? earlier->m_addresses
                           : std::make_shared<const Addresses>(readAddresses(*m_level, preferred, progress));
               });
    for (const KerbRun& run : nearNoStopping) {
        m_nearParking[run.edge].noStopping.push_back(run);
    }
    for (const KerbRun& run : m_farNoStopping) {
        m_farParking[run.edge].noStopping.push_back(run);
    }
}

void KerbSearch::indexKerbs()
{
    m_nearParking.reserve(m_graph->edges.size());
    m_farParking.reserve(m_graph->edges.size());
    std::size_t mostPieces = 0;
    for (const Edge& edge : m_graph->edges) {
        mostPieces += edge.lane.waypoints.size() / segmentsPerPiece + 1;
    }
    m_pieces.reserve(mostPieces);
    std::vector<Box> boxes;
    boxes.reserve(mostPieces);
    for (const EdgeId id : m_graph->edges.ids()) {
        const Edge& edge = m_graph->edges[id];
        const std::vector<Waypoint>& points = edge.lane.waypoints;
        const bool hasFarKerb = kerbside::hasKerb(m_level->roads[edge.road], KerbSide::Far, m_settings.stops);
        m_hasFarKerb.add(hasFarKerb);
        m_nearParking.add(parkingOn(edge, KerbSide::Near));
        m_farParking.add(edge.opposite ? Parking() : parkingOn(edge, KerbSide::Far));
        for (std::size_t first = 0; first + 1 < points.size(); first += segmentsPerPiece) {
            Box box;
            double kerbM = 0;
            for (std::size_t i = first; i <= first + segmentsPerPiece && i < points.size(); ++i) {
                box.include(points[i].pos.xy());
                kerbM = std::max({kerbM, toKerbM(points[i], KerbSide::Near),
                                  hasFarKerb ? toKerbM(points[i], KerbSide::Far) : 0});
            }
            m_pieces.push_back({id, first});
            boxes.push_back(box.grown(kerbM));
        }
    }
    m_index = BoxIndex(boxes);
}

bool KerbSearch::isPaintedAs(EdgeId edge, const KerbSearch& other, EdgeId otherEdge) const
{
    return std::ranges::all_of(bothKerbSides, [&](KerbSide side) {
        return std::ranges::equal(
            parkingAt(edge, side).noStopping, other.parkingAt(otherEdge, side).noStopping,
            [](const KerbRun& a, const KerbRun& b) { return a.fromM == b.fromM && a.toM == b.toM; });
    });
}

bool KerbSearch::hasKerb(EdgeId edge, KerbSide side) const
{
    return side == KerbSide::Near || m_hasFarKerb[edge];
}

const KerbSearch::Parking& KerbSearch::parkingAt(EdgeId edge, KerbSide side) const
{
    return (side == KerbSide::Near ? m_nearParking : m_farParking)[edge];
}

KerbRun KerbSearch::roomToPark(EdgeId edge, KerbSide side) const
{
    return {edge, parkingAt(edge, side).fromM, parkingAt(edge, side).toM};
}

std::vector<EdgeId> KerbSearch::edgesNear(Vec2 point, double reachM) const
{
    std::vector<std::size_t> nearby;
    m_index.search(Box::around(point, reachM), nearby);
    std::vector<EdgeId> edges;
    for (const std::size_t index : nearby) {
        if (edges.empty() || edges.back() != m_pieces[index].edge) {
            edges.push_back(m_pieces[index].edge);
        }
    }
    return edges;
}

KerbSearch::Parking KerbSearch::parkingOn(const Edge& edge, KerbSide side) const
{
    // A parked cab must be clear of a fork, and have room to steer in after a turn and out before one.
    const auto clearanceM = [this, side](JunctionId junction, const std::vector<TurnId>& turns,
                                         const Waypoint& mouth) {
        const bool bends = std::ranges::any_of(turns, [this](TurnId id) {
            const TurnKind kind = m_graph->turns[id].kind;
            return kind != TurnKind::Ahead && kind != TurnKind::ThreePoint;
        });
        const double steeringM = steeringRoomM(nudgeAtM(mouth, side, m_settings), m_settings.cab);
        const double forkM = m_graph->junctions[junction].arms > 2 ? m_settings.cab.lengthM / 2 : 0;
        if (side == KerbSide::Far) {
            return std::max(forkM, easedRoom * steeringM);
        }
        return std::max(forkM, bends ? steeringM : 0);
    };
    const Lane& lane = edge.lane;
    return {clearanceM(edge.from, edge.entries, lane.waypoints.front()),
            lane.lengthM() - clearanceM(edge.to, edge.exits, lane.waypoints.back())};
}

Kerb KerbSearch::judge(Vec3 door, LanePoint at, KerbSide side) const
{
    const Edge& edge = m_graph->edges[at.edge];
    const Road& road = m_level->roads[edge.road];
    const Waypoint point = edge.lane.at(at.alongM);
    const Vec2 forward = direction(point.heading);
    const Side hand = handOf(side, m_settings.rules.driveOn);
    const Vec2 kerbwards = forward.left() * sideSign(hand);
    const double nudgeM = nudgeAtM(point, side, m_settings);
    const Vec3 kerb = point.pos + atHeight(kerbwards * toKerbM(point, side), 0);
    const Stop stop{at,
                    point.pos + atHeight(kerbwards * nudgeM, 0),
                    forward,
                    kerb,
                    nudgeM,
                    planDistance(door, kerb),
                    side == KerbSide::Far};

    const Parking& parking = parkingAt(at.edge, side);
    const bool painted = std::ranges::any_of(parking.noStopping, [&](const KerbRun& run) {
        return std::abs(at.alongM - std::clamp(at.alongM, run.fromM, run.toM)) < m_settings.cab.lengthM / 2;
    });
    // A stop chosen at the very limit must still pass once it has been pinned, and so rounded.
    constexpr double roundingM = 0.05;
    const bool clear = parking.fromM <= parking.toM && at.alongM > parking.fromM - roundingM &&
                       at.alongM < parking.toM + roundingM;
    const std::array<std::pair<bool, Refusal>, 9> rules{{
        {road.roadClass == RoadClass::Motorway, Refusal::Motorway},
        {road.roundabout, Refusal::Roundabout},
        {std::abs(door.z - point.pos.z) > m_settings.stops.maxHeightM, Refusal::WrongHeight},
        {(door - stop.pos).xy().dot(kerbwards) < clearlyM, Refusal::WrongSide},
        {edge.reach != Reach::Served, Refusal::Unreachable},
        {!clear, Refusal::InJunction},
        {painted, Refusal::NoStopping},
        {!kerbIsSteerable(edge.lane, at.alongM, nudgeM, hand, m_settings), Refusal::TightBend},
        {stop.walkM > m_settings.stops.maxWalkM, Refusal::TooFar},
    }};
    const auto broken = std::ranges::find_if(rules, [](auto rule) { return rule.first; });
    return {stop, broken == rules.end() ? Refusal::None : broken->second};
}

Kerb KerbSearch::bestFrom(Vec3 door, LanePoint nearest, KerbSide side) const
{
    const Edge& edge = m_graph->edges[nearest.edge];
    const Parking& parking = parkingAt(nearest.edge, side);
    if (parking.toM < parking.fromM) {
        return judge(door, nearest, side);
    }
    Kerb best = judge(door, {nearest.edge, std::clamp(nearest.alongM, parking.fromM, parking.toM)}, side);
    if (best.refusal != Refusal::WrongHeight && best.refusal != Refusal::TightBend &&
        best.refusal != Refusal::NoStopping) {
        return best;
    }
    for (const Waypoint& point : edge.lane.waypoints) {
        if (point.alongM >= parking.fromM && point.alongM <= parking.toM &&
            std::abs(point.pos.z - door.z) <= m_settings.stops.maxHeightM) {
            const Kerb kerb = judge(door, {nearest.edge, point.alongM}, side);
            best = isLegal(kerb) && (!isLegal(best) || walkMm(kerb) < walkMm(best)) ? kerb : best;
        }
    }
    return best;
}

Kerb KerbSearch::bestOnEitherSide(Vec3 door, LanePoint nearest) const
{
    const Kerb usual = bestFrom(door, nearest, KerbSide::Near);
    if (!m_hasFarKerb[nearest.edge]) {
        return usual;
    }
    // The kerb that faces the door is the one whose refusal says something.
    const Kerb across = bestFrom(door, nearest, KerbSide::Far);
    const bool facesDoor = across.refusal != Refusal::WrongSide;
    return facesDoor && (usual.refusal == Refusal::WrongSide || beats(across, usual)) ? across : usual;
}

std::vector<Kerb> KerbSearch::kerbsNear(PlaceId place, double walkM) const
{
    const Vec3 door = m_level->places[place].pos;
    std::vector<std::size_t> nearby;
    m_index.search(Box::around(door.xy(), walkM), nearby);
    std::vector<Kerb> kerbs;
    for (const std::size_t index : nearby) {
        const auto [edge, first] = m_pieces[index];
        const Lane& lane = m_graph->edges[edge].lane;
        for (std::size_t i = first; i < first + segmentsPerPiece && i + 1 < lane.waypoints.size(); ++i) {
            const std::optional<double> alongM = closestApproach(lane, i, door.xy());
            if (!alongM) {
                continue;
            }
            Kerb kerb = bestOnEitherSide(door, {edge, *alongM});
            kerb.namedStreet = m_streets.isOn(m_graph->edges[edge].road, m_addresses->streets[place]);
            if (kerb.stop.walkM > walkM) {
                continue;
            }
            // The pieces of one edge come in a row.
            if (kerbs.empty() || kerbs.back().stop.lanePoint.edge != edge) {
                kerbs.push_back(kerb);
            } else if (beats(kerb, kerbs.back())) {
                kerbs.back() = kerb;
            }
        }
    }
    std::ranges::sort(kerbs, {},
                      [](const Kerb& kerb) { return std::pair(walkMm(kerb), kerb.stop.lanePoint.edge); });
    return kerbs;
}

} // namespace kerbside
