#include "core/conflicts/conflicts.h"

#include "core/base/parallel.h"
#include "core/conflicts/footprints.h"
#include "core/conflicts/lane_use.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace kerbside {
namespace {

/// Footprints are first compared in runs of this many.
constexpr std::size_t runLength = 8;
/// Runs are indexed in sections of this many, so that a long lane is not compared with itself from end to
/// end.
constexpr std::size_t sectionLength = 32;
constexpr double never = std::numeric_limits<float>::max();

struct PrintRun {
    LaneId lane;
    std::size_t first = 0;
    Footprint around;
};

/// Consecutive runs of one lane.
struct Section {
    std::size_t firstRun = 0;
    std::size_t endRun = 0;
};

/// A lane that is close ahead of another, and the distance from the start of the one to that of the other.
struct Onward {
    LaneId lane;
    double startM = 0;
};

class ConflictSearch {
public:
    /// It leaves out the lanes that are kept.
    ConflictSearch(const Streets& streets, const Table<LaneId, Staleness>& staleness,
                   const Progress& progress)
        : m_progress(progress), m_lanes(streets.graph), m_prints(m_lanes.size()), m_onward(m_lanes.size()),
          m_followingM(followingM(streets))
    {
        const ObstacleProbe probe(streets.level, streets.settings);
        const auto stops = stopsByLane(streets);
        parallelFor<LaneId>(m_lanes.size(), progress, [&](LaneId lane) {
            if (staleness[lane] == Staleness::Kept) {
                return;
            }
            m_prints[lane] = footprintsOf(lane, streets, probe, stops[lane]);
            if (!m_lanes.turnsRound(lane)) {
                addOnward(lane, lane, 0);
            }
        });
        for (const LaneId lane : m_lanes.ids()) {
            m_firstRun.push_back(m_runs.size());
            for (std::size_t first = 0; first < m_prints[lane].size(); first += runLength) {
                m_runs.push_back({lane, first});
            }
        }
        m_firstRun.push_back(m_runs.size());
        parallelFor<std::size_t>(m_runs.size(), progress, [this](std::size_t i) {
            m_runs[i].around = footprintAround(printsOf(m_runs[i]));
        });
        indexSections();
    }

    /// With itself and with the lanes that are numbered after it. Also raises `partsAtM`.
    std::vector<Conflict> conflictsOf(LaneId lane, float& partsAtM) const
    {
        std::vector<Conflict> touches;
        std::vector<std::size_t> found;
        for (std::size_t own = m_firstRun[lane.index()]; own < m_firstRun[lane.index() + 1]; ++own) {
            m_progress.throwIfCancelled();
            m_index.search(m_runs[own].around.bounds(), found);
            for (const std::size_t index : found) {
                const auto [firstRun, endRun] = m_sections[index];
                const bool siblings = areSiblings(lane, m_runs[firstRun].lane);
                for (std::size_t other = siblings ? firstRun : std::max(own, firstRun); other < endRun;
                     ++other) {
                    if (m_runs[own].around.overlaps(m_runs[other].around)) {
                        compare(m_runs[own], m_runs[other], touches, partsAtM);
                    }
                }
            }
        }
        std::erase_if(touches, [lane](const Conflict& touch) { return touch.rival < lane; });
        return gathered(std::move(touches));
    }

private:
    void indexSections()
    {
        std::vector<Box> boxes;
        for (std::size_t run = 0; run < m_runs.size(); ++run) {
            if ((run - m_firstRun[m_runs[run].lane.index()]) % sectionLength == 0) {
                m_sections.push_back({run, run});
                boxes.emplace_back();
            }
            ++m_sections.back().endRun;
            boxes.back().include(m_runs[run].around.bounds().low);
            boxes.back().include(m_runs[run].around.bounds().high);
        }
        m_index = BoxIndex(boxes);
    }

    std::span<const Footprint> printsOf(const PrintRun& run) const
    {
        const std::vector<Footprint>& all = m_prints[run.lane];
        return std::span(all).subspan(run.first, std::min(runLength, all.size() - run.first));
    }

    void addOnward(LaneId from, LaneId lane, double startM)
    {
        m_onward[from].push_back({lane, startM});
        const double endM = startM + std::max(m_lanes[lane].lengthM(), 0.1);
        if (endM < m_lanes[from].lengthM() + m_followingM) {
            m_lanes.forEachNext(lane, [&](LaneId next) {
                if (!m_lanes.turnsRound(next)) {
                    addOnward(from, next, endM);
                }
            });
        }
    }

    double startOf(LaneId lane, LaneId seenFrom) const
    {
        const std::vector<Onward>& onward = m_onward[seenFrom];
        const auto found = std::ranges::find(onward, lane, &Onward::lane);
        return found == onward.end() ? never : found->startM;
    }

    bool areSiblings(LaneId a, LaneId b) const
    {
        return a != b && m_lanes.turn(a) && m_lanes.turn(b) && !m_lanes.turnsRound(a) &&
               !m_lanes.turnsRound(b) && m_lanes.before(a) == m_lanes.before(b);
    }

    void compare(const PrintRun& own, const PrintRun& other, std::vector<Conflict>& touches,
                 float& partsAtM) const
    {
        const bool siblings = areSiblings(own.lane, other.lane);
        const double aheadM = siblings ? 0 : startOf(other.lane, own.lane);
        const double behindM = startOf(own.lane, other.lane);
        const std::span<const Footprint> theirs = printsOf(other);
        const auto allFollow = [&](double offsetM) {
            const std::span<const Footprint> ours = printsOf(own);
            const double leastM = theirs.front().alongM() - ours.back().alongM();
            const double mostM = theirs.back().alongM() - ours.front().alongM();
            return std::abs(offsetM + leastM) < m_followingM && std::abs(offsetM + mostM) < m_followingM;
        };
        const bool mayCross = !allFollow(aheadM) && !allFollow(-behindM);
        if (!mayCross && !siblings) {
            return;
        }
        const std::size_t earlier = touches.size();
        for (const Footprint& a : printsOf(own)) {
            const auto follows = [&](const Footprint& b) {
                const double apartM = b.alongM() - a.alongM();
                return std::abs(aheadM + apartM) < m_followingM || std::abs(behindM - apartM) < m_followingM;
            };
            const auto crosses = [&](const Footprint& b) { return !follows(b) && a.touches(b); };
            const auto runsWith = [&](const Footprint& b) { return follows(b) && a.touches(b); };
            const bool mayPart = siblings && a.toM > partsAtM;
            if ((!mayCross && !mayPart) || !a.overlaps(other.around)) {
                continue;
            }
            if (mayPart && std::ranges::any_of(theirs, runsWith)) {
                partsAtM = a.toM;
            }
            if (const auto first = std::ranges::find_if(theirs, crosses); first != theirs.end()) {
                const auto last = std::find_if(theirs.rbegin(), std::reverse_iterator(first + 1), crosses);
                const Conflict touch{a.fromM, a.toM, other.lane, first->fromM, last->toM};
                if (touches.size() == earlier || !joinOn(touches.back(), touch)) {
                    touches.push_back(touch);
                }
            }
        }
    }

    /// False, and no change, unless the touch runs on from the conflict. It may not start before the
    /// conflict.
    static bool joinOn(Conflict& conflict, const Conflict& touch)
    {
        constexpr float joinM = 1;
        if (conflict.rival != touch.rival || touch.fromM > conflict.toM + joinM) {
            return false;
        }
        conflict.toM = std::max(conflict.toM, touch.toM);
        conflict.rivalFromM = std::min(conflict.rivalFromM, touch.rivalFromM);
        conflict.rivalToM = std::max(conflict.rivalToM, touch.rivalToM);
        return true;
    }

    static std::vector<Conflict> gathered(std::vector<Conflict> touches)
    {
        std::ranges::sort(touches, [](const Conflict& a, const Conflict& b) {
            return std::tie(a.rival, a.fromM, a.rivalFromM) < std::tie(b.rival, b.fromM, b.rivalFromM);
        });
        std::vector<Conflict> conflicts;
        for (const Conflict& touch : touches) {
            if (conflicts.empty() || !joinOn(conflicts.back(), touch)) {
                conflicts.push_back(touch);
            }
        }
        return conflicts;
    }

    const Progress& m_progress;
    Lanes m_lanes;
    Table<LaneId, std::vector<Footprint>> m_prints;
    Table<LaneId, std::vector<Onward>> m_onward;
    double m_followingM;
    std::vector<PrintRun> m_runs;
    std::vector<std::size_t> m_firstRun;
    std::vector<Section> m_sections;
    /// Of the sections.
    BoxIndex m_index;
};

} // namespace

Conflicts findConflicts(const Streets& streets, const EarlierConflicts* earlier, const Progress& progress)
{
    const Lanes lanes(streets.graph);
    Table<LaneId, Staleness> staleness(lanes.size(), Staleness::Stale);
    std::optional<GraphChanges> changes;
    if (earlier != nullptr) {
        staleness = stalenessOfLanes(earlier->streets, streets,
                                     changes.emplace(earlier->streets.graph, streets.graph));
    }
    const ConflictSearch search(streets, staleness, progress);
    Conflicts all{Table<LaneId, std::vector<Conflict>>(lanes.size()), Table<LaneId, float>(lanes.size())};
    Table<LaneId, std::vector<Conflict>> found(lanes.size());
    parallelFor<LaneId>(lanes.size(), progress,
                        [&](LaneId lane) { found[lane] = search.conflictsOf(lane, all.partsAtM[lane]); });
    for (const LaneId lane : lanes.ids()) {
        for (const Conflict& one : found[lane]) {
            all.on[lane].push_back(one);
            all.on[one.rival].push_back({one.rivalFromM, one.rivalToM, lane, one.fromM, one.toM});
        }
    }
    parallelFor<LaneId>(lanes.size(), progress, [&](LaneId lane) {
        std::vector<Conflict>& own = all.on[lane];
        if (staleness[lane] == Staleness::Stale) {
            std::ranges::stable_sort(own, {}, &Conflict::fromM);
            return;
        }
        const LaneId same = changes->earlier(lane);
        const std::span<const Conflict> kept = earlier->map.conflictsOn(same);
        own.assign(kept.begin(), kept.end());
        for (Conflict& one : own) {
            one.rival = changes->later(one.rival);
        }
        all.partsAtM[lane] = static_cast<float>(earlier->map.partsAtM(same));
    });
    return all;
}

} // namespace kerbside
