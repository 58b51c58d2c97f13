// Finds the kerbs near a door and judges each by the stop rules, which go by straight lines. `DoorWalks` then
// allows for what is in the way.
#pragma once

#include "core/geometry/box_index.h"
#include "core/stops/addresses.h"
#include "core/stops/kerb_sides.h"
#include "core/walks/walk_map.h"

#include <memory>
#include <mutex>
#include <vector>

namespace kerbside {

/// The kerbs of the door that was last asked about. The map asks for a selected door's on every frame.
class LastListing {
public:
    template <class List>
    std::vector<Kerb> get(PlaceId place, const List& list) const
    {
        const std::scoped_lock lock(m_mutex);
        if (place != m_place) {
            m_kerbs = list();
            m_place = place;
        }
        return m_kerbs;
    }

private:
    mutable std::mutex m_mutex;
    mutable PlaceId m_place;
    mutable std::vector<Kerb> m_kerbs;
};

/// What the choice of one door's stop found, besides its verdict.
struct DoorNotes {
    /// No kerb that is further from the door had any part in the choice.
    double searchedM = 0;
    /// What the walk to the stop has to cross.
    std::optional<ObstructionKind> crosses;
};

class KerbSearch {
public:
    /// An `earlier` search, made with the same settings, makes it quicker and changes nothing.

    KerbSearch(std::shared_ptr<const Level> level, std::shared_ptr<const Graph> graph,
               std::shared_ptr<const WalkMap> walkMap, Settings settings,
               const std::vector<KerbRun>& nearNoStopping, std::vector<KerbRun> farNoStopping,
               const KerbSearch* earlier, const Progress& progress);

    const Level& level() const { return *m_level; }
    const Graph& graph() const { return *m_graph; }
    const WalkMap& walkMap() const { return *m_walkMap; }
    const Settings& settings() const { return m_settings; }
    const std::vector<KerbRun>& farNoStopping() const { return m_farNoStopping; }
    const Addresses& addresses() const { return *m_addresses; }
    const LastListing& lastListing() const { return m_lastListing; }

    bool hasKerb(EdgeId edge, KerbSide side) const;
    /// The part of a lane in which a parked cab blocks no junction. Empty where `toM` is the lesser.
    KerbRun roomToPark(EdgeId edge, KerbSide side) const;
    /// The two edges have the same stretches of no stopping.
    bool isPaintedAs(EdgeId edge, const KerbSearch& other, EdgeId otherEdge) const;

    /// The best kerb of each edge within a walk, nearest first.
    std::vector<Kerb> kerbsNear(PlaceId place, double walkM) const;
    Kerb judge(Vec3 door, LanePoint at, KerbSide side) const;
    /// Moves clear of junctions, tight bends and no-stopping stretches and, on a slope, along to where the
    /// road is level with the door.
    Kerb bestFrom(Vec3 door, LanePoint nearest, KerbSide side) const;
    /// Those whose kerb may be within reach of a point, in order.
    std::vector<EdgeId> edgesNear(Vec2 point, double reachM) const;

    /// Of the stop that the rules chose. They are written before the search is shared.
    const DoorNotes& notesOn(PlaceId place) const { return m_notes[place]; }
    void note(PlaceId place, DoorNotes notes) { m_notes[place] = notes; }

private:
    /// A few consecutive segments of one lane.
    struct Piece {
        EdgeId edge;
        std::size_t firstSegment = 0;
    };

    struct Parking {
        double fromM = 0;
        double toM = 0;
        std::vector<KerbRun> noStopping;
    };

    Parking parkingOn(const Edge& edge, KerbSide side) const;
    const Parking& parkingAt(EdgeId edge, KerbSide side) const;
    void indexKerbs();
    Kerb bestOnEitherSide(Vec3 door, LanePoint nearest) const;

    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Graph> m_graph;
    std::shared_ptr<const WalkMap> m_walkMap;
    Settings m_settings;
    StreetNames m_streets;
    std::shared_ptr<const Addresses> m_addresses;
    std::vector<Piece> m_pieces;
    Table<EdgeId, Parking> m_nearParking;
    Table<EdgeId, Parking> m_farParking;
    Table<EdgeId, bool> m_hasFarKerb;
    std::vector<KerbRun> m_farNoStopping;
    BoxIndex m_index;
    Table<PlaceId, DoorNotes> m_notes;
    LastListing m_lastListing;
};

/// As the `placeStops` of stops.h, with a map of what is in the way that may outlast the level's road edits.
/// Of `earlier` stops, which had the same settings, it keeps every verdict that no change has come near.
Stops placeStops(const std::shared_ptr<const Level>& level, const std::shared_ptr<const Graph>& graph,
                 const std::shared_ptr<const WalkMap>& walkMap, const Settings& settings, const Edits& edits,
                 const Stops* earlier, const Progress& progress);

} // namespace kerbside
