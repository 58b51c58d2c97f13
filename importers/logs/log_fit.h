// Checks a log against the town: its frame and units, its edges, and where its heights are measured from.
#pragma once

#include "core/learning/alignment.h"
#include "core/review/lane_finder.h"
#include "core/runtime/base/random.h"
#include "importers/logs/log_rows.h"

namespace kerbside::logs {

/// A log is refused where it lies nowhere near the level, or plainly has another frame or unit. One that lies
/// among the roads but not on them gets a note.
struct PlaceCheck {
    /// Empty where all is well.
    std::string text;
    bool isRefusal = false;
};

/// Judges by a random few hundred entries.
class LogFit {
public:
    LogFit(const Bake& bake, const LaneFinder& finder) : m_bake(bake), m_finder(finder) {}

    /// In time order.
    void add(const Entry& entry);

    PlaceCheck checkPlace(const LogSpace& space) const;
    /// So much of the driving is off the lanes that the log may have another origin, rotation or scale.
    bool liesOffTheLanes() const;
    Alignment align(const Progress& progress) const;
    /// The vehicles keep to the roads, but not to the edges that they name.
    bool edgesAreOfAnotherGraph() const;
    /// How far above the road every vehicle rides, as when an actor's origin is its middle. Zero where that
    /// is next to nothing, or is enough to be a climb.
    double rideHeightM() const;

private:
    /// An even sample of all that are offered.
    struct Reservoir {
        std::vector<Entry> entries;
        std::uint64_t offered = 0;

        void offer(const Entry& entry, Random& random);
    };

    std::optional<std::string> betterSpace(const LogSpace& space, const std::vector<Entry>& probes,
                                           double share) const;

    const Bake& m_bake;
    const LaneFinder& m_finder;
    Random m_random{1};
    Reservoir m_any;
    /// Spread by distance, so that one stalled vehicle does not outvote a fleet.
    Reservoir m_moving;
    std::vector<std::optional<Vec2>> m_lastOffered;
    /// The first few hours of driving.
    LoggedTracks m_tracks;
    std::size_t m_trackPoints = 0;
};

} // namespace kerbside::logs
