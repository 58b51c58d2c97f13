#include "importers/opendrive/lane_links.h"

#include "importers/opendrive/cross_section.h"

#include <algorithm>

namespace kerbside::opendrive {
namespace {

std::optional<int> numberFromKerb(const std::vector<Slice>& slices, Mouth mouth, double laneId)
{
    // Just inside the length of street that ends or starts at the mouth.
    constexpr double insetM = 0.01;
    if (slices.empty()) {
        return std::nullopt;
    }
    const Slice& slice = recordAt(std::span(slices), mouth.s + (mouth.end == 0 ? insetM : -insetM));
    for (const Carriageway& way : {slice.forward, slice.backward}) {
        if (way.exists() && laneId != 0 && laneId >= way.rightmost && laneId <= way.leftmost) {
            return static_cast<int>(laneId < 0 ? laneId - way.rightmost : way.leftmost - laneId);
        }
    }
    return std::nullopt;
}

} // namespace

double laneBeyond(const Street& street, double laneId, End exit)
{
    for (std::size_t i = 0; i < street.sections.size() && laneId != 0; ++i) {
        const Section& section = street.sections[exit == 1 ? i : street.sections.size() - 1 - i];
        const std::vector<Lane>& side = *(laneId > 0 ? section.left : section.right);
        const auto lane = std::ranges::find(side, laneId, &Lane::id);
        laneId = lane == side.end() ? 0 : lane->links.at(exit);
    }
    return laneId;
}

std::vector<LanePair> lanesFromKerb(const Network& network, const Transfer& transfer,
                                    const Progress& progress)
{
    std::vector<LanePair> pairs;
    if (transfer.lanes.empty()) {
        return pairs;
    }
    const std::vector<Slice> before = slicesOf(network.streets[transfer.from.street], {}, progress);
    const std::vector<Slice> after = slicesOf(network.streets[transfer.to.street], {}, progress);
    for (const LaneIds& ids : transfer.lanes) {
        const std::optional<int> from = numberFromKerb(before, transfer.from, ids[0]);
        const std::optional<int> to = numberFromKerb(after, transfer.to, ids[1]);
        if (from && to) {
            pairs.push_back({*from, *to});
        }
    }
    return pairs;
}

} // namespace kerbside::opendrive
