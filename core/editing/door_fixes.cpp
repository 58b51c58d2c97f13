#include "core/editing/door_fixes.h"

#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/level/names.h"

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

/// A to Z, then AA, AB and so on.
std::string lettersFor(std::size_t index)
{
    constexpr std::size_t letters = 26;
    std::string text;
    for (++index; index > 0; index = (index - 1) / letters) {
        text.insert(text.begin(), static_cast<char>('A' + (index - 1) % letters));
    }
    return text;
}

/// The address with letters after its house number that no other door has: "12A High Street".
std::string freeAddressLike(const Project& project, const Bake& bake, const std::string& address)
{
    constexpr std::string_view digits = "0123456789";
    const std::size_t numberEnd =
        std::min(address.find_first_not_of(digits, address.find_first_of(digits)), address.size());
    const std::string head = address.substr(0, numberEnd);
    const std::string gap = address.find_first_of(digits) == std::string::npos ? " " : "";
    std::set<std::string> taken;
    const auto take = [&](const std::string& other) {
        if (other.starts_with(head)) {
            taken.insert(nameKey(other));
        }
    };
    for (const Place& place : bake.level->places) {
        take(place.address);
    }
    for (const Edit& edit : project.edits) {
        if (const auto* changed = edit.as<PlaceEdit>()) {
            take(changed->change.address.value_or(""));
        } else if (const auto* added = edit.as<AddedPlace>()) {
            take(added->address);
        }
    }
    for (std::size_t index = 0;; ++index) {
        std::string wanted = address;
        if (!taken.contains(nameKey(wanted.insert(numberEnd, gap + lettersFor(index))))) {
            return wanted;
        }
    }
}

} // namespace

Fix eitherSideEverywhere()
{
    const std::string label = "Allow either side of every one-way street";
    return {label, label, false,
            [](Project& project) { project.settings["stops.oneWayEitherSide"] = "true"; }, true};
}

std::vector<Fix> farKerbFixes(const Bake& bake, PlaceId door)
{
    const RoadId road = roadWithBetterFarKerb(*bake.stops, door);
    if (!road) {
        return {};
    }
    std::vector<Fix> fixes{
        {"Allow either side of this street", "Allow either side of these streets", false,
         [&bake, road](Project& project) { changeRoad(project, bake, {road}, {.eitherKerb = true}); }}};
    if (!bake.level->roads[road].eitherKerb) {
        fixes.push_back(eitherSideEverywhere());
    }
    return fixes;
}

std::vector<Fix> unservedFixes(const Bake& bake, PlaceId door)
{
    std::vector<Fix> fixes = farKerbFixes(bake, door);
    const std::optional<Kerb>& refused = bake.stops->verdicts[door].refused;
    if (refused && bake.graph->edges[refused->stop.lanePoint.edge].reach == Reach::Served) {
        // A longer walk troubles only the passenger. Every other rule keeps a parked cab out of harm's way.
        fixes.push_back({"Stop there anyway", "Stop there anyway", refused->refusal != Refusal::TooFar,
                         [&bake, door, stop = refused->stop](Project& project) {
                             pinStop(project, bake, door, stop.lanePoint, true, sideOf(stop));
                         }});
    }
    fixes.push_back({"Disable its stop", "Disable their stops", false,
                     [&bake, door](Project& project) { disableStop(project, bake, door); }});
    return fixes;
}

std::vector<Fix> duplicateFixes(const Bake& bake, PlaceId door)
{
    const auto renumber = [&bake, door](Project& project) {
        changePlace(project, bake, door,
                    {.address = freeAddressLike(project, bake, bake.level->places[door].address)});
    };
    return {{"Renumber it with a letter", "Renumber them with letters", false, renumber},
            {"Delete this door", "Delete these doors", true,
             [&bake, door](Project& project) { deletePlace(project, bake, door); }}};
}

} // namespace kerbside
