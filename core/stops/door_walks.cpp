#include "core/stops/door_walks.h"

#include "core/stops/kerb_targets.h"

#include <algorithm>

namespace kerbside {
namespace {

/// Most doors are this close to their kerb, so a search starts here and widens only when it must.
constexpr double firstWalkM = 20;
/// How many walks away a kerb is looked for, only to tell an unserved door how far the nearest is.
constexpr int furthestWalks = 16;
/// The named street is given up where the way round to it is longer than this, and any street at the second
/// limit. Both grow with a straight limit that is larger than usual.
constexpr double namedStreetLimitM = 300;
constexpr double anyStreetLimitM = 1000;
constexpr double leastStraightLimits = 3;
/// A shut-in door would go this much further to come out on the street that it names.
constexpr double otherStreetHandicapM = 30;

/// Most ways round are this short, and a search within it has few kerbs to look at.
double usualLimitM(const Kerb& nearest)
{
    return 2 * nearest.stop.walkM + 15;
}

std::vector<Kerb> legalOf(std::vector<Kerb> kerbs, bool onlyNamed)
{
    std::erase_if(kerbs, [onlyNamed](const Kerb& kerb) {
        return kerb.refusal != Refusal::None || (onlyNamed && !kerb.namedStreet);
    });
    return kerbs;
}

} // namespace

DoorWalks::DoorWalks(const KerbSearch& search, PlaceId place)
    : m_search(search), m_place(place), m_door(search.level().places[place].pos),
      m_straightLimitM(search.settings().stops.maxWalkM),
      m_namedLimitM(std::max(namedStreetLimitM, leastStraightLimits * m_straightLimitM)),
      m_anyLimitM(std::max(anyStreetLimitM, m_namedLimitM))
{
}

std::vector<Kerb> DoorWalks::kerbsNear(double walkM)
{
    m_notes.searchedM = std::max(m_notes.searchedM, walkM);
    return m_search.kerbsNear(m_place, walkM);
}

Verdict DoorWalks::straightVerdict()
{
    const bool namesStreet = m_search.addresses().streets[m_place].has_value();
    const auto isUnbeatable = [namesStreet](const Kerb& kerb) {
        return kerb.refusal == Refusal::None && (kerb.namedStreet || !namesStreet);
    };
    std::vector<Kerb> kerbs = kerbsNear(std::min(firstWalkM, m_straightLimitM));
    if (std::ranges::none_of(kerbs, isUnbeatable)) {
        kerbs = kerbsNear(m_straightLimitM);
    }
    for (int walks = 2; kerbs.empty() && walks <= furthestWalks; walks *= 2) {
        kerbs = kerbsNear(m_straightLimitM * walks);
    }
    std::ranges::stable_partition(kerbs, &Kerb::namedStreet);

    Verdict verdict;
    for (const Kerb& kerb : kerbs) {
        if (kerb.refusal == Refusal::None) {
            verdict.stop = kerb.stop;
            verdict.namedStreet = kerb.namedStreet;
            break;
        }
        // Every two-way road has a far side, so that says nothing, unless the near side fails the same way.
        const EdgeId opposite = m_search.graph().edges[kerb.stop.lanePoint.edge].opposite;
        const auto facesDoor = [opposite](const Kerb& other) {
            return other.stop.lanePoint.edge == opposite && other.refusal != Refusal::WrongSide;
        };
        if (!verdict.refused &&
            (kerb.refusal != Refusal::WrongSide || std::ranges::none_of(kerbs, facesDoor))) {
            verdict.refused = kerb;
        }
    }
    return verdict;
}

bool DoorWalks::isStraight(const Kerb& kerb) const
{
    return m_search.walkMap().empty() ||
           isPlainlyStraight(m_search.walkMap(), m_door.xy(), kerb.stop.kerb.xy());
}

const Doorway& DoorWalks::doorway()
{
    return m_doorway ? *m_doorway : m_doorway.emplace(m_search.walkMap(), m_door.xy());
}

std::optional<WalkedKerb> DoorWalks::shortestTo(std::span<const Kerb> kerbs, double limitM)
{
    KerbTargets targets(m_search, m_door);
    for (const Kerb& kerb : kerbs) {
        targets.addEdgeOf(kerb, std::min(limitM, m_straightLimitM));
    }
    std::optional<Walk> walk = shortestWalk(doorway(), targets.all(), limitM);
    return walk ? std::optional(targets.arrive(std::move(*walk))) : std::nullopt;
}

WalkedKerb DoorWalks::leastBadTo(std::span<const Kerb> kerbs)
{
    const bool hasNamed = std::ranges::any_of(kerbs, &Kerb::namedStreet);
    KerbTargets targets(m_search, m_door);
    for (const Kerb& kerb : kerbs) {
        targets.addEdgeOf(kerb, m_straightLimitM, hasNamed && !kerb.namedStreet ? otherStreetHandicapM : 0);
    }
    return targets.arrive(leastBadWalk(doorway(), targets.all(), m_namedLimitM));
}

WalkedKerb DoorWalks::choose(const Kerb& nearest)
{
    const double usualM = std::min(usualLimitM(nearest), m_namedLimitM);
    const std::vector<Kerb> nearby = kerbsNear(std::min(usualM, m_straightLimitM));
    if (std::optional<WalkedKerb> walk = shortestTo(legalOf(nearby, nearest.namedStreet), usualM)) {
        return std::move(*walk);
    }
    const std::vector<Kerb> all =
        legalOf(usualM < m_straightLimitM ? kerbsNear(m_straightLimitM) : nearby, false);
    std::optional<WalkedKerb> walk;
    if (nearest.namedStreet) {
        walk = shortestTo(legalOf(all, true), m_namedLimitM);
    }
    if (!walk) {
        walk = shortestTo(all, m_anyLimitM);
    }
    return walk ? std::move(*walk) : leastBadTo(all);
}

/// A kerb that is nearer as the crow flies is no better if it lies behind a wall.
bool DoorWalks::wouldHaveWon(const Kerb& refused, const Verdict& verdict)
{
    if ((refused.namedStreet && !verdict.namedStreet) || isStraight(refused)) {
        return true;
    }
    KerbTargets targets(m_search, m_door);
    targets.addSpot(refused);
    return shortestWalk(doorway(), targets.all(), verdict.stop->walkM).has_value();
}

Verdict DoorWalks::verdict()
{
    Verdict verdict = straightVerdict();
    if (!verdict.stop || m_search.walkMap().empty()) {
        return verdict;
    }
    // No walk is shorter than its straight line, so a clear line to the nearest kerb cannot be beaten.
    if (const Kerb nearest{*verdict.stop, Refusal::None, verdict.namedStreet}; !isStraight(nearest)) {
        WalkedKerb walk = choose(nearest);
        verdict.stop = walk.kerb.stop;
        verdict.namedStreet = walk.kerb.namedStreet;
        verdict.walkVia = std::move(walk.via);
        m_notes.crosses = walk.crosses;
    }
    if (verdict.refused && !m_notes.crosses && !wouldHaveWon(*verdict.refused, verdict)) {
        verdict.refused.reset();
    }
    return verdict;
}

WalkedKerb DoorWalks::walkTo(const Kerb& kerb)
{
    if (isStraight(kerb)) {
        return {kerb};
    }
    KerbTargets targets(m_search, m_door);
    targets.addSpot(kerb);
    std::optional<Walk> walk = shortestWalk(doorway(), targets.all(), m_anyLimitM);
    return targets.arrive(walk ? std::move(*walk) : leastBadWalk(doorway(), targets.all(), m_namedLimitM));
}

std::vector<Kerb> DoorWalks::nearbyKerbs()
{
    std::vector<Kerb> kerbs = kerbsNear(m_straightLimitM);
    if (m_search.walkMap().empty()) {
        return kerbs;
    }
    const Verdict verdict = this->verdict();
    const bool isShutIn = m_notes.crosses.has_value();
    for (Kerb& kerb : kerbs) {
        if (kerb.refusal != Refusal::None) {
            continue;
        }
        if (kerb.stop.lanePoint.edge == verdict.stop.value().lanePoint.edge) {
            kerb.stop = *verdict.stop;
        } else if (isStraight(kerb)) {
            continue;
        } else if (isShutIn) {
            kerb = leastBadTo({&kerb, 1}).kerb;
        } else if (const auto walk = shortestTo({&kerb, 1}, std::max(m_namedLimitM, verdict.stop->walkM))) {
            kerb = walk->kerb;
        } else {
            kerb.refusal = Refusal::TooFar;
        }
    }
    std::ranges::stable_sort(kerbs, {},
                             [](const Kerb& kerb) { return std::llround(kerb.stop.walkM * 1000); });
    return kerbs;
}

} // namespace kerbside
