// The keys of everything in a project file. One list for each type serves both reading and writing.
#pragma once

#include "core/project/project.h"

#include <array>
#include <string_view>

namespace kerbside::stored {

/// In the order of `Edit::what`.
inline constexpr std::array<std::string_view, 11> editKinds{
    "road",        "drawn-road", "weld",        "separation", "turn",  "place",
    "added-place", "stop",       "no-stopping", "stand",      "ignore"};

/// Each enum's words, in the order of its values.
constexpr std::array<std::string_view, 4> wordsOf(Flow /*type*/)
{
    return {"two-way", "along", "against", "closed"};
}

constexpr std::array<std::string_view, 5> wordsOf(RoadClass /*type*/)
{
    return {"motorway", "main", "residential", "lane", "service"};
}

constexpr std::array<std::string_view, 2> wordsOf(Side /*type*/)
{
    return {"left", "right"};
}

constexpr std::array<std::string_view, 2> wordsOf(StandKind /*type*/)
{
    return {"rank", "start"};
}

constexpr std::array<std::string_view, 3> wordsOf(RoadShape /*type*/)
{
    return {"straight", "curved", "roundabout"};
}

constexpr auto wordsOf(Control /*type*/)
{
    return controlNames;
}

// `file.need` is for a key that must be there. `file.may` is for one that is left out while it has its
// default.

void fields(auto& file, RoadAnchor& it)
{
    file.may("id", it.id).may("name", it.name).need("whole", it.whole).need("line", it.line);
}

void fields(auto& file, SpotAnchor& it)
{
    file.may("id", it.id).may("name", it.name).need("pos", it.pos).need("forward", it.forward);
}

void fields(auto& file, KerbAnchor& it)
{
    fields(file, it.spot);
    file.need("side", it.side);
}

void fields(auto& file, PlaceAnchor& it)
{
    file.may("id", it.id).may("address", it.address).may("name", it.name).need("pos", it.pos);
}

void fields(auto& file, RoadChange& it)
{
    file.may("flow", it.flow).may("class", it.roadClass).may("widthM", it.widthM);
    file.may("speedMph", it.speedMph).may("cornerSpeeds", it.cornerSpeeds).may("eitherKerb", it.eitherKerb);
    file.may("name", it.name).may("lanes", it.lanes).may("heightsM", it.heightsM);
}

void fields(auto& file, RoadEdit& it)
{
    fields(file, it.change);
    file.need("road", it.road);
}

void fields(auto& file, DrawnRoad& it)
{
    fields(file, it.change);
    file.may("shape", it.shape).need("points", it.points).may("start", it.start).may("end", it.end);
}

void fields(auto& file, Weld& it)
{
    file.need("end", it.end).need("target", it.target);
}

void fields(auto& file, Separation& it)
{
    file.need("road", it.road);
}

void fields(auto& file, TurnEdit& it)
{
    file.need("allowed", it.allowed).need("from", it.from).need("to", it.to).may("lanes", it.lanes);
}

void fields(auto& file, PlaceEdit& it)
{
    file.may("deleted", it.deleted).may("pos", it.change.pos).may("address", it.change.address);
    file.may("name", it.change.name).may("landmark", it.change.landmark).may("demand", it.change.demand);
    file.need("place", it.place);
}

void fields(auto& file, AddedPlace& it)
{
    file.need("pos", it.pos).may("address", it.address).may("name", it.name).may("landmark", it.landmark);
    file.may("demand", it.demand);
}

void fields(auto& file, StopEdit& it)
{
    file.need("place", it.place).may("pin", it.pin).may("overriding", it.overriding);
}

void fields(auto& file, NoStopping& it)
{
    file.need("side", it.side).need("road", it.road);
}

void fields(auto& file, StandEdit& it)
{
    file.need("for", it.kind).need("kerb", it.kerb).may("name", it.name).may("lengthM", it.lengthM);
}

void fields(auto& file, IgnoredProblem& it)
{
    file.need("code", it.code).need("reason", it.reason).may("subject", it.subject).may("pos", it.pos);
}

void fields(auto& file, DrawnBuilding& it)
{
    file.need("id", it.id).need("heightM", it.heightM).may("groundZ", it.groundZ).need("outline", it.outline);
}

void fields(auto& file, ApproachAnchor& it)
{
    file.need("pos", it.pos).need("forward", it.forward);
}

void fields(auto& file, GroupAnchor& it)
{
    fields(file, it.approach);
    file.may("across", it.across);
}

void fields(auto& file, StageEdit& it)
{
    file.need("greenS", it.greenS).need("green", it.green);
}

void fields(auto& file, PlanEdit& it)
{
    file.may("actuated", it.actuated).need("amberS", it.amberS).need("allRedS", it.allRedS);
    file.may("offsetS", it.offsetS).need("stages", it.stages).need("groups", it.groups);
}

void fields(auto& file, JunctionEdit& it)
{
    file.need("id", it.id).need("control", it.control).need("pos", it.pos);
    file.may("mainRoad", it.mainRoad).may("plan", it.plan);
}

void fields(auto& file, BusCallEdit& it)
{
    file.may("name", it.name).need("kerb", it.kerb);
}

void fields(auto& file, BusRouteEdit& it)
{
    file.need("id", it.id)
        .need("name", it.name)
        .need("type", it.type)
        .need("buses", it.buses)
        .need("stops", it.calls);
}

void fields(auto& file, DrawnZone& it)
{
    file.need("id", it.id).need("name", it.name).may("surcharge", it.surcharge).need("outline", it.outline);
}

void fields(auto& file, FixedFareEdit& it)
{
    file.need("id", it.id).need("between", it.one).need("and", it.other).need("fare", it.fare);
}

void fields(auto& file, GeoOrigin& it)
{
    file.need("longitude", it.longitude).need("latitude", it.latitude);
}

void fields(auto& file, Underlay& it)
{
    file.need("path", it.path)
        .need("pixels", it.pixels)
        .need("points", it.points)
        .need("opacity", it.opacity);
}

} // namespace kerbside::stored
