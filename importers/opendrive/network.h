// An OpenDRIVE file as plain values, which keeps XML out of the files that use it.
#pragma once

#include "core/level/road_class.h"
#include "importers/common/source.h"
#include "importers/opendrive/reference_line.h"

#include <array>
#include <string>

namespace kerbside::opendrive {

struct Lane {
    bool driven = false;
    bool bothWays = false;
    /// From the start of its section.
    Profile width;
    /// The width is really the distance to its outer border from the road's lane offset.
    bool widthIsBorder = false;
    std::optional<double> speedMps;
};

struct Section {
    double s = 0;
    /// Each from the centre outwards.
    std::vector<Lane> left;
    std::vector<Lane> right;
};

/// 0 is a road's start, and 1 its end.
using End = std::size_t;

struct Link {
    bool toJunction = false;
    /// Empty where nothing is linked.
    std::string id;
    std::optional<End> contact;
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
};

struct Connection {
    std::string junction;
    std::string incoming;
    /// The connecting road or, in a direct junction, the road that it leads straight on to.
    std::string next;
    End contact = 0;
};

struct Network {
    std::vector<Street> streets;
    std::vector<Connection> connections;
};

Network readNetwork(const Source& source);

} // namespace kerbside::opendrive
