#include "importers/opendrive/cross_section.h"

#include "importers/common/limits.h"

#include <span>

namespace kerbside::opendrive {
namespace {

/// A lane that is never this wide is a leftover of the editor's.
constexpr double narrowestLaneM = 1;
/// A strip between lanes that is narrower than this moves them too little to part them.
constexpr double narrowestDividerM = 1;

/// The distance from the lane offset to a lane's outer border, given that to its inner one.
double outerBorderM(const Lane& lane, double innerM, double s)
{
    const double value = std::abs(lane.width.at(s));
    return lane.widthIsBorder ? std::max(innerM, value) : innerM + value;
}

/// From the lane offset to a lane's right edge and to its left edge. `number` counts as in a Carriageway.
std::array<double, 2> laneEdges(const Section& section, int number, double s)
{
    const std::vector<Lane>& side = number > 0 ? *section.left : *section.right;
    double inner = 0;
    double outer = 0;
    for (const Lane& lane : std::span(side).first(static_cast<std::size_t>(std::abs(number)))) {
        inner = outer;
        outer = outerBorderM(lane, inner, s);
    }
    return number > 0 ? std::array{inner, outer} : std::array{-outer, -inner};
}

/// A lane as it is in one slice.
struct LaneState {
    int number = 0;
    Access access = Access::NotRoad;
    bool along = false;
    bool against = false;
    /// Its side of the road is the one for traffic that runs with the reference line.
    bool onForwardSide = false;
    double widestM = 0;
    std::optional<double> speedMps;

    bool runs(bool forward) const { return forward ? along : against; }
};

/// Open lanes with no divider between them, from the forward kerb to the backward one.
using Group = std::vector<LaneState>;

/// From the centre outwards.
std::vector<LaneState> statesOf(const Street& street, const Slice& slice, Side side)
{
    const Section& section = *slice.section;
    const double endS = &section == &street.sections.back() ? street.length : (&section + 1)->s;
    const std::array probesS{section.s, (section.s + endS) / 2, endS};
    const double s = (slice.s + slice.to) / 2;
    const auto roadSpeed = street.types.empty() ? std::nullopt : recordAt(street.types, s).speedMps;
    std::array<double, 3> bordersM{};
    std::vector<LaneState> states;
    for (const Lane& lane : side == Side::Left ? *section.left : *section.right) {
        LaneState& state = states.emplace_back();
        state.number = static_cast<int>(states.size()) * (side == Side::Left ? 1 : -1);
        state.access = recordAt(lane.rules, s).access;
        state.onForwardSide = side == street.driveOn;
        const bool along = state.onForwardSide != (lane.direction == Lane::Direction::Reversed);
        state.along = along || lane.direction == Lane::Direction::Both;
        state.against = !along || lane.direction == Lane::Direction::Both;
        const std::optional<double> ownSpeed = recordAt(lane.speeds, s).mps;
        state.speedMps = ownSpeed ? ownSpeed : roadSpeed;
        for (std::size_t probe = 0; probe < probesS.size(); ++probe) {
            const double outerM = outerBorderM(lane, bordersM.at(probe), probesS.at(probe));
            state.widestM = std::max(state.widestM, outerM - bordersM.at(probe));
            bordersM.at(probe) = outerM;
        }
    }
    return states;
}

std::vector<Group> groupsOf(const Street& street, const Slice& slice)
{
    std::vector<LaneState> across = statesOf(street, slice, street.driveOn);
    std::ranges::reverse(across);
    std::ranges::copy(statesOf(street, slice, street.driveOn == Side::Left ? Side::Right : Side::Left),
                      std::back_inserter(across));
    std::vector<Group> groups;
    double gapM = narrowestDividerM;
    for (const LaneState& lane : across) {
        if (lane.access < Access::NoThroughTraffic || lane.widestM < narrowestLaneM) {
            gapM += lane.widestM;
            continue;
        }
        if (gapM >= narrowestDividerM) {
            groups.emplace_back();
        }
        groups.back().push_back(lane);
        gapM = 0;
    }
    return groups;
}

/// The lanes of a group that run one way, from their own kerb inwards.
Group lanesRunning(const Group& group, bool forward)
{
    Group lanes;
    std::ranges::copy_if(group, std::back_inserter(lanes),
                         [forward](const LaneState& lane) { return lane.runs(forward); });
    if (!forward) {
        std::ranges::reverse(lanes);
    }
    return lanes;
}

/// The group with the most lanes that run one way or, of several, the one nearest that direction's kerb.
const Group& mainGroup(const std::vector<Group>& groups, bool forward)
{
    const auto lanes = [forward](const Group& group) { return lanesRunning(group, forward).size(); };
    return forward ? *std::ranges::max_element(groups, {}, lanes)
                   : *std::ranges::max_element(groups.rbegin(), groups.rend(), {}, lanes);
}

Carriageway oneWay(const Group& lanes, bool forward)
{
    Carriageway way;
    if (lanes.empty()) {
        return way;
    }
    way.leftmost = std::max(lanes.front().number, lanes.back().number);
    way.rightmost = std::min(lanes.front().number, lanes.back().number);
    (forward ? way.along : way.against) = std::min(static_cast<int>(lanes.size()), limits::lanes);
    // Cabs keep to the kerb-side lane.
    way.speedMps = lanes.front().speedMps;
    way.accessOnly = std::ranges::count(lanes, Access::Open, &LaneState::access) == 0;
    return way;
}

/// A lane that runs both ways counts for its own side of the road, unless the other direction has no lane.
Carriageway twoWay(const Group& group, const Carriageway& forward, const Carriageway& backward)
{
    const auto along = static_cast<int>(std::ranges::count_if(
        group, [](const LaneState& lane) { return lane.along && (lane.onForwardSide || !lane.against); }));
    Carriageway way{.leftmost = std::max(forward.leftmost, backward.leftmost),
                    .rightmost = std::min(forward.rightmost, backward.rightmost),
                    .along = std::clamp(along, 1, limits::lanes),
                    .against = std::clamp(static_cast<int>(group.size()) - along, 1, limits::lanes),
                    .speedMps = forward.speedMps ? forward.speedMps : backward.speedMps,
                    .accessOnly = forward.accessOnly || backward.accessOnly};
    if (forward.speedMps && backward.speedMps) {
        way.speedMps = std::min(*forward.speedMps, *backward.speedMps);
    }
    return way;
}

void findCarriageways(const Street& street, Slice& slice)
{
    const std::vector<Group> groups = groupsOf(street, slice);
    if (groups.empty()) {
        return;
    }
    const Group& forward = mainGroup(groups, true);
    const Group& backward = mainGroup(groups, false);
    slice.forward = oneWay(lanesRunning(forward, true), true);
    slice.backward = oneWay(lanesRunning(backward, false), false);
    if (slice.forward.exists() && slice.backward.exists()) {
        // On a two-way road, each direction has the lane by its own kerb.
        slice.divided = &forward != &backward || !forward.front().along || !forward.back().against;
        Group both = lanesRunning(forward, true);
        std::ranges::copy_if(backward, std::back_inserter(both), [&](const LaneState& lane) {
            return lane.against && (&forward != &backward || !lane.along);
        });
        slice.whole = twoWay(both, slice.forward, slice.backward);
    } else {
        slice.whole = slice.forward.exists() ? slice.forward : slice.backward;
    }
    for (const Group& group : groups) {
        for (const LaneState& lane : group) {
            const bool used = (lane.along && &group == &forward) || (lane.against && &group == &backward);
            slice.hasSideLanes = slice.hasSideLanes || !used;
        }
    }
}

} // namespace

std::vector<Slice> slicesOf(const Street& street, const std::set<double>& cuts, const Progress& progress)
{
    std::vector<Slice> slices;
    if (street.sections.empty() || street.geometries.empty() || street.length <= 0) {
        return slices;
    }
    std::set<double> changes = cuts;
    changes.insert(street.laneChanges.begin(), street.laneChanges.end());
    std::ranges::transform(street.sections, std::inserter(changes, changes.end()), &Section::s);
    std::ranges::transform(street.types, std::inserter(changes, changes.end()), &RoadType::s);
    // Records that start within rounding of each other, or of an end, start together.
    constexpr double roundingM = 1e-3;
    std::erase_if(changes, [&](double s) { return s < roundingM || s > street.length - roundingM; });
    changes.insert(street.length);
    double from = 0;
    for (const double to : changes) {
        progress.throwIfCancelled();
        if (!slices.empty() && to - from < roundingM) {
            from = cuts.contains(from) ? from : to;
            slices.back().to = from;
            continue;
        }
        Slice& slice = slices.emplace_back();
        slice.s = from;
        slice.to = to;
        slice.section = &recordAt(street.sections, (from + to) / 2);
        if (!street.types.empty()) {
            slice.roadClass = recordAt(street.types, (from + to) / 2).roadClass;
        }
        findCarriageways(street, slice);
        from = to;
    }
    return slices;
}

std::array<double, 2> edgesOf(const Section& section, const Carriageway& way, double s)
{
    const double inside = std::max(s, section.s);
    return {laneEdges(section, way.rightmost, inside)[0], laneEdges(section, way.leftmost, inside)[1]};
}

bool isBarred(const Street& street, double laneId, double s)
{
    if (street.sections.empty()) {
        return false;
    }
    const Section& section = recordAt(street.sections, s);
    const std::vector<Lane>& side = laneId > 0 ? *section.left : *section.right;
    const auto lane = std::ranges::find(side, laneId, &Lane::id);
    return lane != side.end() && recordAt(lane->rules, s).access == Access::Barred;
}

} // namespace kerbside::opendrive
