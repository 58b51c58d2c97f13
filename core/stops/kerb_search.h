// Finds the kerbs near a door and judges each by the stop rules.
#pragma once

#include "core/geometry/box_index.h"
#include "core/stops/stops.h"
#include "core/stops/street_names.h"

#include <memory>
#include <vector>

namespace kerbside {

class KerbSearch {
public:
    KerbSearch(std::shared_ptr<const Level> level, std::shared_ptr<const Graph> graph, Settings settings,
               const std::vector<KerbRun>& noStopping);

    const Level& level() const { return *m_level; }
    const Graph& graph() const { return *m_graph; }
    const Settings& settings() const { return m_settings; }

    /// The best kerb of each edge within a walk, nearest first.
    std::vector<Kerb> kerbsNear(PlaceId place, double walkM) const;
    Verdict verdictFor(PlaceId place) const;
    Kerb judge(Vec3 door, LanePoint at) const;
    /// Those whose kerb may be within reach of a point, in order.
    std::vector<EdgeId> edgesNear(Vec2 point, double reachM) const;

private:
    /// A few consecutive segments of one lane.
    struct Piece {
        EdgeId edge;
        std::size_t firstSegment = 0;
    };

    /// The part of a lane in which a parked cab blocks no junction. Empty where `toM` is the lesser.
    struct Parking {
        double fromM = 0;
        double toM = 0;
        std::vector<KerbRun> noStopping;
    };

    Parking parkingOn(const Edge& edge) const;
    std::vector<Kerb> kerbsNear(Vec3 door, StreetId street, double walkM) const;

    Kerb bestFrom(Vec3 door, LanePoint nearest) const;

    std::shared_ptr<const Level> m_level;
    std::shared_ptr<const Graph> m_graph;
    Settings m_settings;
    StreetNames m_streets;
    std::vector<Piece> m_pieces;
    Table<EdgeId, Parking> m_parking;
    BoxIndex m_index;
};

} // namespace kerbside
