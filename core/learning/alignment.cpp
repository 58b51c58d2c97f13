#include "core/learning/alignment.h"

#include "core/format/json_writer.h"
#include "core/runtime/base/angles.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

constexpr std::size_t fewestProbes = 40;
/// Tracks that are laid over streets at random put about a quarter of their probes on lanes, at best.
constexpr double leastShare = 0.7;
/// A fit this good ends the search.
constexpr double goodShare = 0.9;
/// Another fit that comes this near to the best one's share makes the answer doubtful.
constexpr double rivalShare = 0.03;
/// Two fits that are nearer than this are the same one.
constexpr double sameFitM = 4;
constexpr double guessErrorM = 14;
/// Either way from the scale that the log's speeds suggest.
constexpr double scaleRange = 6;

using Pairs = std::vector<std::pair<Vec2, Vec2>>;

/// The least-squares similarity from the first of each pair to the second.
Similarity similarityOf(const Pairs& pairs)
{
    const double each = 1 / static_cast<double>(pairs.size());
    Vec2 from;
    Vec2 to;
    for (const auto& [own, theirs] : pairs) {
        from = from + own * each;
        to = to + theirs * each;
    }
    Vec2 axis;
    double spread = 1e-9;
    for (const auto& [own, theirs] : pairs) {
        axis = axis + Vec2{(own - from).dot(theirs - to), (own - from).cross(theirs - to)};
        spread += (own - from).dot(own - from);
    }
    return Similarity::taking(from, to, {spread, 0}, axis);
}

/// Offers guesses in turn, from the surest kind to the most laborious, and keeps the fits that they settle
/// to.
class Search {
public:
    Search(const Graph& graph, const LaneFinder& finder, const TrackShapes& shapes, const Progress& progress)
        : m_graph(graph), m_shapes(shapes), m_fitter(finder, shapes.probes), m_progress(progress)
    {
    }

    /// Beside a road of several lanes, a fleet that keeps to one side could pass for a change of scale.
    void tryWithOffsets(Similarity guess)
    {
        for (const double leftM : {0.0, -1.5, 1.5, -3.0, 3.0}) {
            settle(guess, leftM == 0 ? guessErrorM : 0, leftM);
        }
    }

    const LaneFit& best() const { return m_fits.front(); }

    /// Each probe belongs somewhere on the edge that it names.
    void tryNamedEdges()
    {
        constexpr int rounds = 12;
        std::optional<Similarity> guess;
        for (int round = 0; round < rounds; ++round) {
            Pairs pairs;
            for (const TrackProbe& probe : m_shapes.probes) {
                if (m_graph.edges.contains(probe.edge)) {
                    const Lane& lane = m_graph.edges[probe.edge].lane;
                    const double alongM =
                        guess ? lane.nearest((*guess)(probe.pos.xy())).alongM : lane.lengthM() / 2;
                    pairs.emplace_back(probe.pos.xy(), lane.at(alongM).pos.xy());
                }
            }
            if (pairs.size() < fewestProbes) {
                return;
            }
            guess = similarityOf(pairs);
        }
        settle(*guess, guessErrorM);
    }

    /// Two corners of the tracks, laid on two of the town's turns, fix all four numbers.
    void tryCorners()
    {
        constexpr std::size_t mostPairs = 14;
        const std::vector<Corner>& own = m_shapes.corners;
        const std::vector<Corner> turns = cornersOf(m_graph);
        for (std::size_t first = 0; first < std::min(own.size(), mostPairs) && !hasFit(goodShare); ++first) {
            // The further apart they are the better, but the same far corner must not spoil every pair.
            const auto apart = [&](const Corner& other) { return distance(other.pos, own[first].pos); };
            const auto others = std::span(own).subspan(first, std::min<std::size_t>(own.size() - first, 6));
            if (const Corner second = std::ranges::max(others, {}, apart); apart(second) > 0) {
                tryCornerPair(own[first], second, turns);
            }
        }
    }

    /// A circuit has no corners to go by, but its vehicles cover the whole of it.
    void tryWholeTown()
    {
        constexpr std::size_t mostEdges = 60;
        constexpr int rotations = 24;
        if (m_graph.edges.size() > mostEdges) {
            return;
        }
        Box town;
        for (const Edge& edge : m_graph.edges) {
            std::ranges::for_each(edge.lane.waypoints,
                                  [&town](const Waypoint& one) { town.include(one.pos.xy()); });
        }
        for (int step = 0; step < rotations; ++step) {
            Similarity guess{direction(2 * pi * step / rotations)};
            Box tracks;
            for (const TrackProbe& probe : m_shapes.probes) {
                tracks.include(guess(probe.pos.xy()));
            }
            const double scale = town.size().length() / tracks.size().length();
            settle({guess.axis * scale, atHeight(town.centre() - tracks.centre() * scale, 0)},
                   town.size().length() / 8);
        }
    }

    bool hasFit(double share) const { return !m_fits.empty() && m_fits.front().share >= share; }

    Alignment result(double leastRiseM) const
    {
        using enum Alignment::Outcome;
        constexpr double leastMoveM = 0.3;
        if (!hasFit(leastShare)) {
            return {NoFit};
        }
        const LaneFit& best = m_fits.front();
        const auto rivals = [&](const LaneFit& other) { return other.share > best.share - rivalShare; };
        const auto isInPlace = [&](const LaneFit& fit) {
            return m_fitter.apartM(fit.change, {}) < leastMoveM && std::abs(fit.change.shift.z) < leastRiseM;
        };
        if (std::ranges::any_of(m_fits, [&](const LaneFit& fit) { return rivals(fit) && isInPlace(fit); })) {
            return {NotNeeded, best};
        }
        const bool hasRival = std::ranges::any_of(m_fits, [&](const LaneFit& fit) {
            return rivals(fit) && m_fitter.apartM(fit.change, best.change) > sameFitM;
        });
        return {hasRival || !best.isDetermined ? Ambiguous : Found, best};
    }

private:
    bool isPlausible(const Similarity& change) const
    {
        const double ratio = change.scale() / m_shapes.likelyScale;
        return ratio > 1 / scaleRange && ratio < scaleRange;
    }

    void settle(const Similarity& guess, double errorM, double leftM = 0)
    {
        m_progress.throwIfCancelled();
        if (const LaneFit fit = m_fitter.settle({guess, leftM}, errorM); isPlausible(fit.change)) {
            m_fits.insert(std::ranges::upper_bound(m_fits, fit.share, std::greater(), &LaneFit::share), fit);
        }
    }

    void tryCornerPair(const Corner& first, const Corner& second, const std::vector<Corner>& turns)
    {
        constexpr double alike = 0.966;
        constexpr std::size_t mostSettled = 8;
        const auto likeOf = [&turns](const Corner& own) {
            std::vector<Corner> like = turns;
            const Vec2 bend{own.in.dot(own.out), own.in.cross(own.out)};
            std::erase_if(like, [bend](const Corner& turn) {
                return bend.dot({turn.in.dot(turn.out), turn.in.cross(turn.out)}) < alike;
            });
            return like;
        };
        const std::vector<Corner> seconds = likeOf(second);
        std::vector<std::pair<double, Similarity>> guesses;
        for (const Corner& one : likeOf(first)) {
            m_progress.throwIfCancelled();
            const Similarity turning =
                Similarity::taking({}, {}, (first.in + first.out).unit(), (one.in + one.out).unit());
            const Vec2 in = turning.turned(second.in);
            const Vec2 bearing = turning.turned(second.pos - first.pos).unit();
            for (const Corner& other : seconds) {
                const Vec2 span = other.pos - one.pos;
                if (in.dot(other.in) < alike || bearing.dot(span) <= alike * span.length() ||
                    m_guessesLeft == 0) {
                    continue;
                }
                const Similarity guess = Similarity::taking(first.pos, one.pos, second.pos - first.pos, span);
                --m_guessesLeft;
                if (const double share = isPlausible(guess) ? m_fitter.roughShare(guess) : 0; share > 0) {
                    guesses.emplace_back(share, guess);
                }
            }
        }
        std::ranges::stable_sort(guesses, std::greater(), &std::pair<double, Similarity>::first);
        for (std::size_t index = 0; index < std::min(guesses.size(), mostSettled); ++index) {
            settle(guesses[index].second, guessErrorM);
        }
    }

    const Graph& m_graph;
    const TrackShapes& m_shapes;
    LaneFitter m_fitter;
    const Progress& m_progress;
    /// The best first.
    std::vector<LaneFit> m_fits;
    /// A few seconds' worth.
    std::size_t m_guessesLeft = 400'000;
};

} // namespace

Alignment findAlignment(const Graph& graph, const LaneFinder& finder, const LoggedTracks& tracks,
                        double leastRiseM, const Progress& progress)
{
    const TrackShapes shapes = shapesOf(tracks);
    if (shapes.probes.size() < fewestProbes) {
        return {Alignment::Outcome::Ambiguous};
    }
    Search search(graph, finder, shapes, progress);
    search.tryWithOffsets({});
    search.tryNamedEdges();
    search.tryCorners();
    if (!search.hasFit(goodShare)) {
        search.tryWholeTown();
    }
    if (search.hasFit(0) && !search.hasFit(goodShare)) {
        search.tryWithOffsets(search.best().change);
    }
    return search.result(leastRiseM);
}

std::string alignmentInWords(const LaneFit& fit, Frame frame)
{
    constexpr double leastOffsetM = 0.3;
    const double degrees = toDegrees(fit.change.rotation());
    const Vec3 shift = fromInternal(frame, fit.change.shift);
    const int decimals = metresPerUnit(frame) < 1 ? 0 : 2;
    std::string words = fmt::format(
        "scaled by {:.4g} and turned {}° {} on the map about the origin, and then moved by ({}, {}, {}) {}. "
        "That puts {:.0f}% of the driving within 1 m of a lane, and half of it within {:.2f} m",
        fit.change.scale(), decimal(std::abs(degrees), 2), degrees < 0 ? "clockwise" : "anticlockwise",
        decimal(shift.x, decimals), decimal(shift.y, decimals), decimal(shift.z, decimals), unitName(frame),
        100 * fit.share, fit.medianM);
    if (std::abs(fit.leftM) >= leastOffsetM) {
        words += fmt::format(", apart from {:.1f} m that the whole fleet keeps to the {} of its lanes. That "
                             "still counts as lane error",
                             std::abs(fit.leftM), fit.leftM > 0 ? "left" : "right");
    }
    return words;
}

} // namespace kerbside
