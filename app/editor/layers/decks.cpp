#include "app/editor/layers/decks.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

/// The height that the importer gives each layer of a geographic level.
constexpr double layerM = 6;
/// Tiers are looked at this often along a road.
constexpr double sampleM = 2;
/// A bridge's parapets stop this far short of a junction, so as not to fence off its other arms.
constexpr double junctionClearM = 9;
constexpr int highestTier = 8;

struct Heights {
    double lowest = std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::lowest();
};

Heights heightsOf(const Path& path)
{
    Heights heights;
    for (const CentrePoint& point : path) {
        heights = {std::min(heights.lowest, point.pos.z), std::max(heights.highest, point.pos.z)};
    }
    return heights;
}

/// The height of `lower` where `upper` passes over it with more than `clearM` between them.
std::optional<double> heightUnder(const Path& upper, const Path& lower, double clearM)
{
    const Box reach = boundsOf(lower);
    const auto samples = static_cast<int>(upper.back().alongM / sampleM);
    for (int sample = 0; sample <= samples; ++sample) {
        const CentrePoint above = pointAlong(upper, sample * sampleM);
        if (reach.overlaps(Box::around(above.pos.xy(), 0))) {
            const CentrePoint below = nearestOn(lower, above.pos.xy());
            if (planDistance(above.pos, below.pos) < below.widthM / 2 && above.pos.z - below.pos.z > clearM) {
                return below.pos.z;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Decks::Decks(const Town& town)
    : m_graph(town.graph()), m_flatGround(town.level().origin.has_value()),
      m_overpasses(m_graph.stretches.size())
{
    if (!m_flatGround) {
        findOverpasses(town);
    }
}

void Decks::findOverpasses(const Town& town)
{
    const double clearM = std::max(town.bake->settings.rules.crossingHeightM, 1.0);
    Table<StretchId, Heights> heights;
    for (const Stretch& stretch : m_graph.stretches) {
        heights.add(heightsOf(stretch.centre));
    }
    std::vector<std::pair<StretchId, StretchId>> crossings;
    std::vector<std::size_t> nearby;
    for (const StretchId upper : m_graph.stretches.ids()) {
        const Path& centre = m_graph.stretches[upper].centre;
        town.stretches.search(boundsOf(centre), nearby);
        for (const std::size_t index : nearby) {
            const StretchId lower(index);
            if (lower == upper || heights[upper].highest - heights[lower].lowest <= clearM) {
                continue;
            }
            if (const auto z = heightUnder(centre, m_graph.stretches[lower].centre, clearM)) {
                Overpass& overpass = m_overpasses[upper];
                overpass = {1, overpass.tier == 0 ? *z + clearM : std::min(overpass.aboveZ, *z + clearM)};
                crossings.emplace_back(upper, lower);
            }
        }
    }
    // Each pass lifts a bridge above those that it crosses. Two that cross each other stop at the top.
    for (int pass = 1; pass < highestTier; ++pass) {
        for (const auto& [upper, lower] : crossings) {
            int& tier = m_overpasses[upper].tier;
            tier = std::min(std::max(tier, m_overpasses[lower].tier + 1), highestTier);
        }
    }
}

int Decks::tierAt(StretchId stretch, Vec3 pos) const
{
    if (m_flatGround) {
        return static_cast<int>(std::clamp<double>(std::round(pos.z / layerM), -highestTier, highestTier));
    }
    const Overpass& overpass = m_overpasses[stretch];
    if (overpass.tier == 0 || pos.z <= overpass.aboveZ) {
        return 0;
    }
    for (const JunctionId end : {m_graph.stretches[stretch].from, m_graph.stretches[stretch].to}) {
        const Junction& junction = m_graph.junctions[end];
        if (junction.arms > 2 && planDistance(junction.pos, pos) < junctionClearM) {
            return 0;
        }
    }
    return overpass.tier;
}

std::vector<Decks::Run> Decks::runs(StretchId stretch, const Path& path) const
{
    const Heights heights = heightsOf(path);
    int tier = tierAt(stretch, path.front().pos);
    if (m_flatGround ? heights.lowest == heights.highest : m_overpasses[stretch].tier == 0) {
        return {{tier, path}};
    }
    std::vector<Run> found;
    double fromM = 0;
    const auto samples = static_cast<int>(path.back().alongM / sampleM);
    for (int sample = 1; sample < samples; ++sample) {
        const double alongM = sample * sampleM;
        if (const int next = tierAt(stretch, pointAlong(path, alongM).pos); next != tier) {
            found.push_back({tier, partOf(path, fromM, alongM)});
            fromM = alongM;
            tier = next;
        }
    }
    found.push_back({tier, partOf(path, fromM, path.back().alongM)});
    return found;
}

} // namespace kerbside::editor
