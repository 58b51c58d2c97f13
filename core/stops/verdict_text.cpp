// Verdicts in words.
#include "core/stops/kerb_search.h"

#include <fmt/core.h>

#include <array>

namespace kerbside {

std::string_view refusalCode(Refusal refusal)
{
    constexpr std::array<std::string_view, 10> codes{
        "legal",        "wrong-side",  "in-junction", "roundabout", "motorway",
        "wrong-height", "unreachable", "too-far",     "tight-bend", "no-stopping"};
    return codes.at(static_cast<std::size_t>(refusal));
}

std::string describeKerb(const Stops& stops, PlaceId place, const Kerb& kerb)
{
    const KerbSearch& search = *stops.search;
    const Edge& edge = search.graph().edges[kerb.stop.lanePoint.edge];
    const std::string road = roadLabel(search.level().roads[edge.road]);
    const double riseM = kerb.stop.pos.z - search.level().places[place].pos.z;
    switch (kerb.refusal) {
    case Refusal::WrongSide:
        if (!edge.opposite) {
            return fmt::format("the door is on the wrong side of {}, which is one-way", road);
        }
        return fmt::format("the door would be on the wrong side of a cab parked on {}", road);
    case Refusal::InJunction:
        return fmt::format("a cab parked on {} there would stand in a junction", road);
    case Refusal::Roundabout:
        return fmt::format("{} is a roundabout", road);
    case Refusal::Motorway:
        return fmt::format("{} is a motorway", road);
    case Refusal::WrongHeight:
        return fmt::format("{} is {:.1f} m {} the door", road, std::abs(riseM),
                           riseM > 0 ? "above" : "below");
    case Refusal::Unreachable:
        return fmt::format("{} is off the served network: cabs cannot {} it", road,
                           edge.reach == Reach::Trap ? "leave" : "reach");
    case Refusal::TooFar:
        return fmt::format("{} is {:.0f} m away, too far for the {:g} m walk allowed", road, kerb.stop.walkM,
                           search.settings().stops.maxWalkM);
    case Refusal::TightBend:
        return fmt::format("{} bends too tightly there to pull in", road);
    case Refusal::NoStopping:
        return fmt::format("there is no stopping on that part of {}", road);
    case Refusal::None:
        break;
    }
    return fmt::format("{} has a legal kerb {:.1f} m away", road, kerb.stop.walkM);
}

std::string describeVerdict(const Stops& stops, PlaceId place)
{
    const Verdict& verdict = stops.verdicts[place];
    const KerbSearch& search = *stops.search;
    if (verdict.disabled) {
        return "No stop: it is disabled.";
    }
    if (verdict.pinned) {
        const Kerb kerb{*verdict.stop, verdict.overridden};
        const Road& road = search.level().roads[search.graph().edges[kerb.stop.lanePoint.edge].road];
        return fmt::format("Pinned on {}, {:.1f} m from the door{}.", roadLabel(road), kerb.stop.walkM,
                           kerb.refusal == Refusal::None ? ""
                                                         : ", although " + describeKerb(stops, place, kerb));
    }
    const std::string refusal = verdict.refused ? describeKerb(stops, place, *verdict.refused) : "";
    if (!verdict.stop) {
        const double limitM = search.settings().stops.maxWalkM;
        if (!verdict.refused) {
            return fmt::format("No stop: every road is too far for the {:g} m walk allowed.", limitM);
        }
        if (verdict.refused->refusal == Refusal::TooFar) {
            return fmt::format("No stop: {}.", refusal);
        }
        return fmt::format("No stop: {}, and no other kerb within {:g} m is legal.", refusal, limitM);
    }
    const Road& road = search.level().roads[search.graph().edges[verdict.stop->lanePoint.edge].road];
    const std::string served = fmt::format(
        "Stops on {}, {}, {:.1f} m from the door.", roadLabel(road),
        verdict.namedStreet ? "the street it names" : "the nearest legal kerb", verdict.stop->walkM);
    return verdict.refused ? fmt::format("{} A better kerb is refused: {}.", served, refusal) : served;
}

} // namespace kerbside
