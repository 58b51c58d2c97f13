#include "importers/logs/log_fit.h"

#include "core/review/lane_gauge.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside::logs {
namespace {

constexpr std::size_t mostProbes = 500;
constexpr std::size_t fewestProbes = 20;
constexpr double onRoadM = 4;
constexpr double inTownM = 50;

/// Gives a probe's position as another frame or unit would have it.
using Reading = std::function<Vec2(Vec3)>;

Vec3 solid(Vec3 pos)
{
    return atHeight(pos.xy(), std::isnan(pos.z) ? 0 : pos.z);
}

/// The log's own numbers.
Vec3 asWritten(const LogSpace& space, Vec3 pos)
{
    return directionFromInternal(space.frame, solid(pos)) * (1 / space.unitM);
}

double shareWithin(const LaneFinder& finder, const std::vector<Entry>& probes, double radiusM,
                   const Reading& read)
{
    const auto count = std::ranges::count_if(
        probes, [&](const Entry& probe) { return finder.distanceM(read(probe.pos), radiusM) <= radiusM; });
    return static_cast<double>(count) / static_cast<double>(probes.size());
}

Box boxOf(const std::vector<Entry>& probes, const Reading& read)
{
    Box box;
    for (const Entry& probe : probes) {
        box.include(read(probe.pos));
    }
    return box;
}

Vec2 unchanged(Vec3 pos)
{
    return pos.xy();
}

/// In the level's frame and unit, which is how the designer knows it.
std::string spanText(const Box& box, Frame frame)
{
    const Vec3 low = fromInternal(frame, atHeight(box.low, 0));
    const Vec3 high = fromInternal(frame, atHeight(box.high, 0));
    const bool yIsUp = frame == Frame::Godot || frame == Frame::Unity;
    const auto [least, most] = std::minmax({yIsUp ? low.z : low.y, yIsUp ? high.z : high.y});
    return fmt::format("x {:.0f} to {:.0f} and {} {:.0f} to {:.0f} {}", low.x, high.x, yIsUp ? "z" : "y",
                       least, most, unitName(frame));
}

} // namespace

void LogFit::Reservoir::offer(const Entry& entry, Random& random)
{
    ++offered;
    if (entries.size() < mostProbes) {
        entries.push_back(entry);
    } else if (const std::uint64_t slot = random.next() % offered; slot < mostProbes) {
        entries[slot] = entry;
    }
}

void LogFit::add(const Entry& entry)
{
    constexpr double apartM = 3;
    constexpr std::size_t mostTrackPoints = 200'000;
    constexpr double trackStepS = 0.15;
    m_any.offer(entry, m_random);
    m_tracks.resize(std::max(m_tracks.size(), entry.vehicle.index() + 1));
    if (std::vector<LoggedPoint>& track = m_tracks[entry.vehicle.index()];
        m_trackPoints < mostTrackPoints && (track.empty() || entry.t - track.back().t > trackStepS)) {
        track.push_back({entry.t, entry.pos, entry.edge});
        ++m_trackPoints;
    }
    m_lastOffered.resize(std::max(m_lastOffered.size(), entry.vehicle.index() + 1));
    std::optional<Vec2>& last = m_lastOffered[entry.vehicle.index()];
    if (!last) {
        last = entry.pos.xy();
    } else if (distance(*last, entry.pos.xy()) > apartM) {
        last = entry.pos.xy();
        m_moving.offer(entry, m_random);
    }
}

std::optional<std::string> LogFit::betterSpace(const LogSpace& space, const std::vector<Entry>& probes,
                                               double share) const
{
    // A few samples, or a short drive, may land on some road by chance.
    constexpr double convincingShare = 0.9;
    constexpr double convincingSpanM = 150;
    constexpr double nearDegrees = 0.5;
    const std::optional<GeoOrigin>& origin = m_bake.level->origin;
    const Box written = boxOf(probes, [&space](Vec3 pos) { return asWritten(space, pos).xy(); });
    if (origin && written.size().length() < nearDegrees &&
        distance(written.centre(), {origin->longitude, origin->latitude}) < nearDegrees) {
        return "log.frame=degrees";
    }
    std::optional<std::string> best;
    double bestShare = convincingShare;
    for (const bool ownUnit : {true, false}) {
        for (const Frame frame : {space.frame, Frame::Metres, Frame::Unreal, Frame::Godot, Frame::Unity}) {
            const double unitM = ownUnit ? metresPerUnit(frame) : 0.01 / metresPerUnit(frame);
            const Reading read = [&](Vec3 pos) {
                return toInternal(frame, asWritten(space, pos) * (unitM / metresPerUnit(frame))).xy();
            };
            // A log that is read too small may shrink on to one spot of a road.
            const bool worthTrying = share < 0.6 || unitM > 2 * space.unitM;
            const bool spreads = boxOf(probes, read).size().length() > convincingSpanM;
            const double fit = worthTrying && spreads ? shareWithin(m_finder, probes, onRoadM, read) : 0;
            if (fit > bestShare && probes.size() >= fewestProbes) {
                bestShare = fit;
                best = fmt::format("log.frame={}", frameName(frame)) +
                       (ownUnit ? "" : fmt::format(" and log.unitM={}", unitM));
            }
        }
    }
    return best;
}

bool LogFit::liesOffTheLanes() const
{
    constexpr double onLaneM = 1;
    constexpr double usualShare = 0.7;
    return m_moving.entries.size() >= fewestProbes &&
           shareWithin(m_finder, m_moving.entries, onLaneM, unchanged) < usualShare;
}

Alignment LogFit::align(const Progress& progress) const
{
    return findAlignment(*m_bake.graph, m_finder, m_tracks, m_bake.settings.review.heightM, progress);
}

PlaceCheck LogFit::checkPlace(const LogSpace& space) const
{
    constexpr double leastInTown = 0.05;
    const std::vector<Entry>& probes =
        m_moving.entries.size() >= fewestProbes ? m_moving.entries : m_any.entries;
    const double onRoad = shareWithin(m_finder, probes, onRoadM, unchanged);
    const bool inTown = shareWithin(m_finder, m_any.entries, inTownM, unchanged) >= leastInTown;
    const bool chosen = m_bake.settings.log.frame != ImportFrame::Auto;
    const std::optional<std::string> better =
        space.degrees || (chosen && inTown) ? std::nullopt : betterSpace(space, probes, onRoad);
    const std::string readAs =
        space.degrees ? "longitude and latitude"
                      : fmt::format("the {} frame with a unit of {} m", frameName(space.frame), space.unitM);
    if (better) {
        return {fmt::format("read in {}, the log does not lie along the level's roads. Its frame or units "
                            "differ: it fits with {}",
                            readAs, *better),
                true};
    }
    if (!inTown) {
        const Frame frame = m_bake.level->frame;
        return {fmt::format("read in {}, the log lies nowhere near the level's roads. It covers {}, and the "
                            "level {}. Check its frame, units and origin (log.frame, log.unitM), and that "
                            "it is of this level",
                            readAs, spanText(boxOf(m_any.entries, unchanged), frame),
                            spanText(levelBounds(*m_bake.level), frame)),
                true};
    }
    if (onRoad < 0.5) {
        return {fmt::format(
            "Only {:.0f}% of the driving is on a road. If the fleet does keep to the roads, check the "
            "log's frame, units and origin: it was read in {}.",
            100 * onRoad, readAs)};
    }
    return {};
}

bool LogFit::edgesAreOfAnotherGraph() const
{
    // A driver that has lost its edge cuts across country, or names the same wrong one throughout. One whose
    // edges have been renumbered is on a road wherever it seems lost.
    constexpr double lostM = 6;
    constexpr std::size_t fewestEdges = 3;
    const Graph& graph = *m_bake.graph;
    std::size_t named = 0;
    std::size_t lost = 0;
    std::size_t lostOnRoad = 0;
    std::set<EdgeId> wrongEdges;
    for (const Entry& probe : m_moving.entries) {
        if (!graph.edges.contains(probe.edge)) {
            continue;
        }
        ++named;
        const Sample sample{.vehicle = VehicleId(0), .pos = solid(probe.pos), .edge = probe.edge};
        if (LaneGauge(graph).read(sample).errorM > lostM) {
            ++lost;
            if (m_finder.distanceM(probe.pos.xy(), onRoadM) < onRoadM / 2) {
                ++lostOnRoad;
                wrongEdges.insert(probe.edge);
            }
        }
    }
    return wrongEdges.size() >= fewestEdges && 5 * lostOnRoad > named && 10 * lostOnRoad > 9 * lost;
}

double LogFit::rideHeightM() const
{
    constexpr double leastM = 0.15;
    std::vector<double> heights;
    std::vector<NearLane> nearby;
    for (const Entry& probe : m_moving.entries) {
        m_finder.find(probe.pos.xy(), onRoadM, nearby);
        const auto apartM = [&probe](const NearLane& lane) {
            return lane.distanceM + std::abs(probe.pos.z - lane.z);
        };
        if (!nearby.empty() && !std::isnan(probe.pos.z)) {
            heights.push_back(probe.pos.z - std::ranges::min(nearby, {}, apartM).z);
        }
    }
    if (heights.size() < fewestProbes) {
        return 0;
    }
    std::ranges::sort(heights);
    const double medianM = heights[heights.size() / 2];
    return medianM >= leastM && medianM < m_bake.settings.review.heightM ? medianM : 0;
}

} // namespace kerbside::logs
