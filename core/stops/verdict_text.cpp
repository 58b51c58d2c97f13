// Verdicts in words.
#include "core/stops/kerb_search.h"
#include "core/stops/walks.h"

#include <fmt/core.h>

#include <array>

namespace kerbside {
namespace {

/// "3.2 m from the door", or "a walk of 41.0 m from the door" where the walk is not straight.
std::string walkText(const Verdict& verdict)
{
    const double walkM = verdict.stop.value().walkM;
    return verdict.walkVia.empty() ? fmt::format("{:.1f} m from the door", walkM)
                                   : fmt::format("a walk of {:.1f} m from the door", walkM);
}

std::string kerbText(const Stops& stops, const Stop& stop)
{
    const Road& road = stops.search->level().roads[stops.search->graph().edges[stop.lanePoint.edge].road];
    return (stop.farKerb ? "the far side of " : "") + roadInWords(road);
}

/// A further sentence for a door that is shut in, or nothing.
std::string shutInText(const Stops& stops, PlaceId place)
{
    const std::optional<ObstructionKind> crossed = crossedByWalk(stops, place);
    return crossed ? fmt::format(" There is no way round, so the walk crosses {}.", obstructionName(*crossed))
                   : "";
}

} // namespace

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
    const std::string road = roadInWords(search.level().roads[edge.road]);
    const double riseM = kerb.stop.pos.z - search.level().places[place].pos.z;
    const double straightM = planDistance(search.level().places[place].pos, kerb.stop.kerb);
    switch (kerb.refusal) {
    case Refusal::WrongSide:
        if (!edge.opposite && !search.hasKerb(kerb.stop.lanePoint.edge, KerbSide::Far)) {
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
        if (straightM <= search.settings().stops.maxWalkM) {
            return fmt::format("{} is {:.0f} m away, but too far round on foot", road, straightM);
        }
        return fmt::format("{} is {:.0f} m away, too far for the {:g} m walk allowed", road, straightM,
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
        return fmt::format("Pinned on {}, {}{}.{}", kerbText(stops, kerb.stop), walkText(verdict),
                           kerb.refusal == Refusal::None ? ""
                                                         : ", although " + describeKerb(stops, place, kerb),
                           shutInText(stops, place));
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
    const std::string served =
        fmt::format("Stops on {}, {}, {}.{}", kerbText(stops, *verdict.stop),
                    verdict.namedStreet ? "the street it names" : "the nearest legal kerb", walkText(verdict),
                    shutInText(stops, place));
    return verdict.refused ? fmt::format("{} A better kerb is refused: {}.", served, refusal) : served;
}

} // namespace kerbside
