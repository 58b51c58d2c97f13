#include "app/editor/perspective/road_slabs.h"

#include "app/editor/base/path.h"
#include "app/editor/layers/road_paint.h"
#include "core/level/rings.h"
#include "core/runtime/network/lane_id.h"

#include <algorithm>
#include <set>

namespace kerbside::editor {
namespace {

constexpr double toleranceM = 0.04;
/// Short enough for the haze, which is worked out at the corners, and for the land to follow it.
constexpr double longestSlabM = 14;
/// Surfaces closer together than this are one deck.
constexpr double sameDeckM = 1;

double noBank(double /*alongM*/)
{
    return 0;
}

Path withShortPieces(const Path& path)
{
    Path pieces{path.front()};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const CentrePoint& from = path[index - 1];
        const CentrePoint& to = path[index];
        const double count = std::ceil(planDistance(from.pos, to.pos) / longestSlabM);
        for (int piece = 1; piece <= count; ++piece) {
            const double share = piece / count;
            pieces.push_back({mix(from.pos, to.pos, share), mix(from.alongM, to.alongM, share),
                              mix(from.widthM, to.widthM, share)});
        }
    }
    return pieces;
}

} // namespace

std::optional<double> Slab::heightAt(Vec2 point) const
{
    if (!box.overlaps({point, point}) ||
        !ringContains(std::array{corners[0].xy(), corners[1].xy(), corners[2].xy(), corners[3].xy()},
                      point)) {
        return std::nullopt;
    }
    const double along = nearestFraction(from().xy(), to().xy(), point);
    const Vec3 left = mix(corners[0], corners[1], along);
    const Vec3 right = mix(corners[3], corners[2], along);
    return mix(left.z, right.z, nearestFraction(left.xy(), right.xy(), point));
}

RoadSlabs::RoadSlabs(const Landscape& landscape, const Box& area) : m_area(area)
{
    const Graph& graph = landscape.town->graph();
    std::vector<std::size_t> nearby;
    landscape.town->stretches.search(area, nearby);
    std::set<JunctionId> junctions;
    for (const std::size_t index : nearby) {
        const StretchId id = m_stretches.emplace_back(index);
        const Stretch& stretch = graph.stretches[id];
        addRibbon(
            landscape.isBanked(id) ? stretch.centre : simplified(stretch.centre, toleranceM),
            [&](double alongM) { return landscape.bankAt(id, alongM); }, false);
        junctions.insert({stretch.from, stretch.to});
    }
    for (const JunctionId id : junctions) {
        addJunction(graph, graph.junctions[id]);
    }
}

void RoadSlabs::addJunction(const Graph& graph, const Junction& junction)
{
    const Lanes lanes(graph);
    for (const EdgeId in : junction.in) {
        // OpenDRIVE's roads stop at a junction's mouth, and its turns alone would leave holes in the middle.
        const Stretch& stretch = graph.stretches[graph.edges[in].stretch];
        const CentrePoint& end = stretch.forward == in ? stretch.centre.back() : stretch.centre.front();
        if (planDistance(end.pos, junction.pos) > end.widthM / 4) {
            addRibbon({end, {junction.pos, 0, end.widthM}}, noBank, true);
        }
        for (const TurnId turn : graph.edges[in].exits) {
            if (graph.turns[turn].kind == TurnKind::ThreePoint) {
                continue;
            }
            lanes.forEachWayThrough(turn, [&](const LaneTurn& way) {
                addRibbon(simplified(groundSweptBy(graph, way.lane), 2 * toleranceM), noBank, true);
            });
        }
    }
}

void RoadSlabs::addRibbon(const std::vector<CentrePoint>& centre, const std::function<double(double)>& bankAt,
                          bool isOnlyFilling)
{
    const Path path = withShortPieces(centre);
    const auto sideAt = [&](std::size_t index) {
        const Vec2 in = (path[index].pos - path[index == 0 ? 0 : index - 1].pos).xy().unit();
        const Vec2 out = (path[std::min(index + 1, path.size() - 1)].pos - path[index].pos).xy().unit();
        return atHeight((in + out).unit().left(), bankAt(path[index].alongM)) * (path[index].widthM / 2);
    };
    const std::size_t ribbon = m_ribbons++;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Vec3 from = path[index - 1].pos;
        const Vec3 to = path[index].pos;
        Slab slab{
            {from + sideAt(index - 1), to + sideAt(index), to - sideAt(index), from - sideAt(index - 1)},
            {},
            ribbon};
        for (const Vec3 corner : slab.corners) {
            slab.box.include(corner.xy());
        }
        const auto isCovered = [&](Vec3 corner) { return covers(mix(corner, slab.middle(), 0.04), ribbon); };
        if (slab.box.overlaps(m_area) && !(isOnlyFilling && std::ranges::all_of(slab.corners, isCovered) &&
                                           isCovered(mix(slab.corners[0], slab.corners[1], 0.5)) &&
                                           isCovered(mix(slab.corners[2], slab.corners[3], 0.5)))) {
            m_slabs.push_back(slab);
        }
    }
}

bool RoadSlabs::covers(Vec3 point, std::optional<std::size_t> exceptRibbon) const
{
    return std::ranges::any_of(m_slabs, [&](const Slab& slab) {
        const std::optional<double> z =
            slab.ribbon == exceptRibbon ? std::nullopt : slab.heightAt(point.xy());
        return z && std::abs(*z - point.z) < sameDeckM;
    });
}

double RoadSlabs::surfaceAt(Vec3 point) const
{
    std::optional<double> topZ;
    for (const Slab& slab : m_slabs) {
        if (const std::optional<double> z = slab.heightAt(point.xy());
            z && std::abs(*z - point.z) < 2 * sameDeckM) {
            topZ = std::max(*z, topZ.value_or(*z));
        }
    }
    return topZ.value_or(point.z);
}

} // namespace kerbside::editor
