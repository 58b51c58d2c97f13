// An OpenDRIVE file as plain values, which keeps XML out of the files that use it.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "importers/common/source.h"
#include "importers/opendrive/reference_line.h"

#include <array>
#include <memory>
#include <set>
#include <string>

namespace kerbside::opendrive {

/// What a lane is to a cab.
enum class Access {
    /// A pavement, a median, a shoulder and the like.
    NotRoad,
    /// A lane for other traffic, such as buses.
    Barred,
    NoThroughTraffic,
    Open,
};

/// Every `s` in a lane is measured from the start of its road, not of its section.
struct Lane {
    /// Relative to the direction that the lane's side of the road gives it.
    enum class Direction { Standard, Reversed, Both };

    struct Speed {
        double s = 0;
        /// Absent where the road's own limit applies.
        std::optional<double> mps;
    };

    struct Rule {
        double s = 0;
        Access access = Access::NotRoad;
    };

    /// Positive on the left of the reference line.
    double id = 0;
    Direction direction = Direction::Standard;
    Profile width;
    /// The width is really the distance to its outer border from the road's lane offset.
    bool widthIsBorder = false;
    /// Both have a first record at the start of the section.
    std::vector<Speed> speeds;
    std::vector<Rule> rules;
    /// The ids of the lanes that it joins at the start of its section and at the end. Zero where it names
    /// none.
    std::array<double, 2> links{};
};

/// One side of a road, from the centre outwards. Sections share a side that carries on unchanged.
using Lanes = std::shared_ptr<const std::vector<Lane>>;

struct Section {
    double s = 0;
    Lanes left;
    Lanes right;
};

/// 0 is a road's start, and 1 its end.
using End = std::size_t;

struct Link {
    bool toJunction = false;
    /// Empty where nothing is linked.
    std::string id;
    std::optional<End> contact;
    /// In place of `contact`, for a link to the middle of a road.
    std::optional<double> s;
    /// Whether traffic on that road then runs with its reference line.
    std::optional<bool> along;
};

struct RoadType {
    double s = 0;
    RoadClass roadClass = RoadClass::Residential;
    std::optional<double> speedMps;
};

struct Street {
    std::string id;
    std::string name;
    /// It is one of the paths through a junction.
    bool connecting = false;
    Side driveOn = Side::Right;
    double length = 0;
    std::array<Link, 2> links;
    std::vector<RoadType> types;
    std::vector<Geometry> geometries;
    Profile elevation;
    Profile superelevation;
    Profile laneOffset;
    std::vector<Section> sections;
    /// Each `s` at which a lane's speed or access changes within its section.
    std::vector<double> laneChanges;

    double sAt(End end) const { return end == 0 ? 0 : length; }
    /// On the reference line.
    Pose poseAt(double s) const;
};

/// A lane that is left, and one that is entered.
using LaneIds = std::array<double, 2>;

struct Connection {
    std::string junction;
    std::string incoming;
    /// The connecting road or, in a direct junction, the road that it leads straight on to.
    std::string next;
    std::optional<End> contact;
    /// Each lane of the incoming road that may take it, with the lane that it enters. Empty where the file
    /// does not say.
    std::vector<LaneIds> lanes;
};

struct Network {
    std::vector<Street> streets;
    std::vector<Connection> connections;
    /// Connections with no road of their own: where each comes from, and where it leads.
    std::vector<std::array<Link, 2>> virtualConnections;
    /// The ids of the junctions that are part of a roundabout.
    std::set<std::string> roundaboutJunctions;
};

/// Records in `level` what the file holds that is not read.
Network readNetwork(const Source& source, const Progress& progress, Level& level);

} // namespace kerbside::opendrive
