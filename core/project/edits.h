// The designer's edits. Each holds on to its object by id and by where it is in the world, so that it still
// means the same after the level has been changed and read again.
#pragma once

#include "core/level/level.h"

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace kerbside {

/// A road, or a part of one.
struct RoadAnchor {
    std::string id;
    std::string name;
    /// A few points along its centre.
    std::vector<Vec3> line;
    /// It was the whole road, so it stays the whole road if that grows.
    bool whole = true;

    bool operator==(const RoadAnchor&) const = default;
};

/// A spot on a road's centre, and a way along it.
struct SpotAnchor {
    std::string id;
    std::string name;
    Vec3 pos;
    Vec2 forward;

    bool operator==(const SpotAnchor&) const = default;
};

/// A spot on one kerb: that to the left or right of its spot's direction, whichever side traffic keeps to.
struct KerbAnchor {
    SpotAnchor spot;
    Side side = Side::Left;

    bool operator==(const KerbAnchor&) const = default;
};

/// A place as its source has it.
struct PlaceAnchor {
    std::string id;
    std::string address;
    std::string name;
    Vec3 pos;

    bool operator==(const PlaceAnchor&) const = default;
};

/// `Along` and `Against` are one-way, by the direction of a line.
enum class Flow { TwoWay, Along, Against, Closed };

/// What is absent is left as it is.
struct RoadChange {
    std::optional<Flow> flow;
    std::optional<RoadClass> roadClass;
    std::optional<double> widthM;
    std::optional<double> speedMph;
    /// As `CornerSpeeds::parse` takes it.
    std::optional<std::string> cornerSpeeds;
    std::optional<bool> eitherKerb;
    std::optional<std::string> name;
    /// Along the direction of a line, and against it. A one-way road gets their sum.
    std::optional<std::array<int, 2>> lanes;
    /// One height makes the road level. Two are those of its ends, and the road keeps its rises and dips.
    std::optional<std::vector<double>> heightsM;

    bool operator==(const RoadChange&) const = default;
};

struct RoadEdit {
    RoadAnchor road;
    RoadChange change;

    bool operator==(const RoadEdit&) const = default;
};

/// A curved road runs smoothly through its points. A roundabout's two points are its centre and a spot on its
/// centre line.
enum class RoadShape { Straight, Curved, Roundabout };

/// A road drawn in the editor. Its id in the level is the edit's.
struct DrawnRoad {
    std::vector<Vec3> points;
    RoadChange change;
    RoadShape shape = RoadShape::Straight;
    /// The roads that its first and last points were drawn on. Each end follows its road if that road moves.
    std::optional<SpotAnchor> start;
    std::optional<SpotAnchor> end;

    bool operator==(const DrawnRoad&) const = default;
};

/// Joins a loose end to the road that it misses.
struct Weld {
    Vec3 end;
    Vec3 target;

    bool operator==(const Weld&) const = default;
};

/// Takes the road that runs one way through a joint out of it.
struct Separation {
    SpotAnchor road;

    bool operator==(const Separation&) const = default;
};

struct TurnEdit {
    SpotAnchor from;
    SpotAnchor to;
    bool allowed = false;
    /// For an allowed turn, the lanes that it joins. Where it is empty, the bake chooses them.
    std::vector<LanePair> lanes;

    bool operator==(const TurnEdit&) const = default;
};

/// What is absent is left as it is.
struct PlaceChange {
    std::optional<Vec3> pos;
    std::optional<std::string> address;
    std::optional<std::string> name;
    std::optional<bool> landmark;
    std::optional<double> demand;

    bool operator==(const PlaceChange&) const = default;
};

struct PlaceEdit {
    PlaceAnchor place;
    PlaceChange change;
    bool deleted = false;

    bool operator==(const PlaceEdit&) const = default;
};

/// A place added in the editor. Its id in the level is the edit's.
struct AddedPlace {
    Vec3 pos;
    std::string address;
    std::string name;
    bool landmark = false;
    /// As `Place` has it. Where it is absent, it is 1.
    std::optional<double> demand;

    bool operator==(const AddedPlace&) const = default;
};

/// A stop that is pinned to a kerb or, with no pin, disabled.
struct StopEdit {
    PlaceAnchor place;
    std::optional<KerbAnchor> pin;
    /// The pin holds even where it breaks a stop rule.
    bool overriding = false;

    bool operator==(const StopEdit&) const = default;
};

struct NoStopping {
    RoadAnchor road;
    /// By the direction of the anchor's line.
    Side side = Side::Left;

    bool operator==(const NoStopping&) const = default;
};

enum class StandKind { Rank, Start };

/// A taxi rank, or a spot where a cab starts a run.
struct StandEdit {
    StandKind kind = StandKind::Rank;
    KerbAnchor kerb;
    /// A rank's name, and its length back from `kerb`. A rank has room for one cab however short it is.
    std::string name;
    double lengthM = 0;

    bool operator==(const StandEdit&) const = default;
};

struct IgnoredProblem {
    std::string code;
    std::optional<Vec3> pos;
    /// The place or road that it is about or, for a problem with no position, its message.
    std::string subject;
    std::string reason;

    bool operator==(const IgnoredProblem&) const = default;
};

struct Edit {
    /// Unique within the project.
    std::string id;
    std::variant<RoadEdit, DrawnRoad, Weld, Separation, TurnEdit, PlaceEdit, AddedPlace, StopEdit, NoStopping,
                 StandEdit, IgnoredProblem>
        what;

    template <class Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&what);
    }

    bool operator==(const Edit&) const = default;
};

/// In the order that they apply: of two edits to one thing, the later wins.
using Edits = std::vector<Edit>;

/// "Speed of High Street set to 20 mph".
std::string describeEdit(const Edit& edit);
/// Where on the map it belongs.
std::optional<Vec3> positionOfEdit(const Edit& edit);
/// The `orphaned-edit` warning for an edit whose object is gone. `why` is a clause.
Problem orphanedEdit(const Edit& edit, const std::string& why);

} // namespace kerbside
