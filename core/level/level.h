// A town as its source has it, in the internal frame. Importers write it; nothing changes it afterwards.
#pragma once

#include "core/geometry/frame.h"
#include "core/level/problem.h"
#include "core/level/road_class.h"
#include "core/runtime/base/box.h"
#include "core/runtime/base/control.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace kerbside {

/// Names a joint in a source that has its own topology.
using NodeKey = std::int64_t;

struct RoadPoint {
    Vec3 pos;
    /// Cubic Hermite tangents, both pointing forwards. A span with neither is straight; where it has only
    /// one, its chord stands in for the other.
    std::optional<Vec3> arrive;
    std::optional<Vec3> leave;
    std::optional<double> widthM;
    /// Radians, left edge up.
    double bank = 0;
    /// How far below the road the ground beside it lies.
    std::optional<double> dropM;
    /// Points that share a key are one joint, wherever they lie.
    std::optional<NodeKey> node;
    /// The road is meant to end here, as at a bollard, so the end is no near miss.
    bool closedOff = false;
    /// The diameter of a place to turn round here.
    std::optional<double> turningCircleM;
};

enum class Joining {
    /// Wherever it meets, lands on or crosses another road.
    ByShape,
    /// At shared node keys, and where a `ByShape` road meets it.
    ByNode,
    /// Only where its ends meet other ends or share a node key.
    AtEnds,
};

struct Road {
    /// Unique within a source's level. The pieces into which an edit cuts a road all keep its id.
    std::string id;
    std::string name;
    RoadClass roadClass = RoadClass::Residential;
    /// Where these three are absent, the class's settings apply.
    std::optional<double> widthM;
    std::optional<double> speedMps;
    std::optional<CornerSpeeds> cornerSpeeds;
    /// Lanes in point order and against it. Zero means not stated, which counts as one.
    int lanesForward = 0;
    int lanesBackward = 0;
    /// Traffic runs in point order only.
    bool oneWay = false;
    /// The last point leads back to the first, which is not repeated.
    bool closed = false;
    bool roundabout = false;
    /// Closed to traffic by an edit.
    bool shut = false;
    Joining joining = Joining::ByShape;
    std::optional<int> section;
    std::string surface;
    std::vector<RoadPoint> points;
    /// Former, local and translated names, by which an address may also know the road.
    std::vector<std::string> otherNames;
    /// A cab may drive here to reach a door, but not to cut through.
    bool accessOnly = false;
    /// A wider vehicle may not use the road.
    std::optional<double> maxWidthM;
    /// On a one-way road, whether a cab may stop at the far kerb too. Where absent, the setting applies.
    std::optional<bool> eitherKerb;
};

/// A door: an address, a named place, or both.
struct Place {
    /// Unique within the level.
    std::string id;
    Vec3 pos;
    std::string address;
    std::string name;
    /// The street, where the source gives it apart from the address.
    std::string street;
    bool landmark = false;
    /// How often rides start or end here, against other places of its kind.
    double demand = 1;
};

constexpr double mostPlaceDemand = 1000;

struct Obstacle {
    std::string id;
    /// The centre of its base.
    Vec3 pos;
    double radiusM = 0;
    double heightM = 0;
};

enum class AreaKind : std::uint8_t { Building, Water, Rail, Green, Pedestrian };

/// A piece of ground that is not road. No ring repeats its first point, and a ring may run either way round.
struct Area {
    std::string id;
    AreaKind kind = AreaKind::Building;
    std::vector<Vec2> outline;
    std::vector<std::vector<Vec2>> holes;
    /// The height of the ground under it, and a building's height above that.
    double groundZ = 0;
    std::optional<double> heightM;
    /// A canopy or a bridge between buildings, which people and vehicles pass under.
    bool overhead = false;
};

enum class LineKind : std::uint8_t { Footpath, PedestrianStreet, Railway, Waterway, Barrier };

/// Whether a line lies on the ground, or passes over or under what it crosses.
enum class LineLevel : std::uint8_t { Ground, Bridge, Tunnel };

/// Something long and thin that is not road. A gate or a stile is a gap between two barriers.
struct LineFeature {
    std::string id;
    LineKind kind = LineKind::Footpath;
    std::vector<Vec3> points;
    double widthM = 0;
    LineLevel level = LineLevel::Ground;
    std::string name;
};

/// A banned or compulsory way through one joint or several.
struct TurnRule {
    enum class Kind { Ban, Only };

    std::string id;
    Kind kind = Kind::Ban;
    /// The road it comes from, any roads it passes along, and the road it leads to.
    std::vector<RoadId> roads;
    /// The joint between each road and the next, so one fewer than `roads`.
    std::vector<NodeKey> nodes;
};

/// The end of a road's centre line, and the way that the traffic in question runs there.
struct RoadEnd {
    Vec3 pos;
    Vec2 forward;
};

/// The arrows that are painted on the lanes of a road where it comes to a junction.
struct LaneArrows {
    RoadEnd at;
    /// For each lane from the driver's left, the angles of its arrows in radians, left positive.
    std::vector<std::vector<double>> lanes;
};

/// A lane to leave and a lane to enter, each counted from 0 at the kerb.
using LanePair = std::array<int, 2>;

/// Which lanes lead to which, from one road into another.
struct LaneLinks {
    RoadEnd from;
    RoadEnd to;
    std::vector<LanePair> pairs;
};

/// The control of the junction that is nearest to a point.
struct JunctionMark {
    Vec3 pos;
    Control control = Control::Signals;
    /// It is a light or a sign on a map, which may belong to a crossing for pedestrians and to no junction.
    bool isRoadside = false;
};

struct BusStop {
    std::string id;
    Vec3 pos;
    std::string name;
};

/// Objects of one kind that an importer left out for one reason.
struct Skipped {
    /// Singular: "road", "address", "turn restriction".
    std::string kind;
    /// Reads after a colon: "closed to motor traffic".
    std::string reason;
    std::vector<std::string> ids;
};

/// The longitude and latitude, in degrees, of a geographic level's origin.
struct GeoOrigin {
    double longitude = 0;
    double latitude = 0;

    bool operator==(const GeoOrigin&) const = default;
};

/// Setting keys with their values as text.
using SettingValues = std::map<std::string, std::string>;

struct Level {
    /// The files it was read from, for messages.
    std::string source;
    /// The frame that people see positions in.
    Frame frame = Frame::Metres;
    std::optional<GeoOrigin> origin;
    /// Whose data this is, where its licence asks that maps say so.
    std::string credit;
    /// The source's own settings, its driving side among them as `rules.driveOn`.
    SettingValues settings;
    Table<RoadId, Road> roads;
    Table<PlaceId, Place> places;
    std::vector<Obstacle> obstacles;
    std::vector<TurnRule> turnRules;
    std::vector<Skipped> skipped;
    /// What the importer had to assume or repair.
    std::vector<Problem> problems;
    /// The driving side that a map's position or its roundabouts imply. Any `rules.driveOn` overrides it.
    std::optional<Side> inferredSide;
    std::vector<Area> areas;
    std::vector<LineFeature> lines;
    /// The outline of the playable map or of the extract, or empty where the source gives none.
    std::vector<Vec2> bounds;
    /// The level of a town that was begun from nothing. Such a town bakes before it has a road.
    bool startedEmpty = false;
    std::vector<LaneArrows> laneArrows;
    std::vector<LaneLinks> laneLinks;
    std::vector<JunctionMark> junctions;
    std::vector<BusStop> busStops;
};

/// For data: its name, or else "road " and its id.
std::string roadLabel(const Road& road);
/// For a sentence: its name, or else words such as "an unnamed service road".
std::string roadInWords(const Road& road);
/// Its name, or else its address, or else its id.
const std::string& placeLabel(const Place& place);
/// Around every road point and door.
Box levelBounds(const Level& level);

} // namespace kerbside
