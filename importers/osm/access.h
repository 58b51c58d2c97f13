// Whether OpenStreetMap's tags let a taxi along a way, or past a node.
#pragma once

#include "importers/osm/osm_data.h"

#include <array>
#include <optional>

namespace kerbside::osm {

/// The modes of transport that a taxi belongs to, the most specific first.
constexpr std::array<std::string_view, 5> taxiModes{"taxi", "psv", "motorcar", "motor_vehicle", "vehicle"};

/// `Destination` is open to reach a door, but not to cut through.
enum class Access { Unstated, Open, Destination, Private, Closed };

inline bool isOpen(Access access)
{
    return access == Access::Open || access == Access::Destination;
}

/// What a taxi may do on a way, with its one-way rule and its access tags taken together.
struct Directions {
    /// In the order of the way's nodes, and against it. Neither is `Unstated`.
    Access forward = Access::Open;
    Access backward = Access::Open;
    /// The way's direction changes with the time of day.
    bool reversible = false;
    bool unreadableOneWay = false;
};

/// `forCars` is false for a track or the like, which is closed unless a tag for vehicles opens it.
Directions directionsOf(const Tags& way, bool forCars);

/// What a node's tags ask of a taxi that drives past it.
struct Passage {
    bool blocked = false;
    bool accessOnly = false;
    std::optional<double> maxWidthM;
};

Passage passageAt(const Tags& node);

/// The lower of the legal and the physical limit.
std::optional<double> maxWidthOf(const Tags& tags);

/// Whether a limit on height or weight shuts out any car.
bool isTooLowOrWeak(const Tags& tags);

/// Whether access, direction or speed differs at certain times or in certain conditions.
bool hasConditionalRule(const Tags& tags);

} // namespace kerbside::osm
