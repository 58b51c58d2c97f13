// The selection sorted by kind, as the edits that apply to it need it.
#pragma once

#include "app/editor/document/subject.h"
#include "app/editor/document/town.h"
#include "core/editing/road_editing.h"

#include <QString>

#include <set>

namespace kerbside::editor {

struct Chosen {
    Chosen(const Town& within, const std::vector<Subject>& subjects);

    const Town& town;
    std::vector<PlaceId> places;
    /// Those open to traffic. A road whose every stretch is selected is one part, the whole road.
    std::vector<RoadPart> roads;
    /// Every road of which any part is selected, closed ones too.
    std::set<RoadId> touched;
    std::vector<StandId> stands;
    std::vector<JunctionId> junctions;
    std::vector<ProblemId> nearMisses;
    std::vector<DrawnBuilding> buildings;
    /// Those that were drawn. The route of `fleet.buses` is edited in the settings.
    std::vector<BusRouteEdit> busRoutes;
    /// The roads that were drawn in the editor, as the bake has them.
    Edits drawnRoads;

    const Road& road(RoadPart part) const { return town.level().roads[part.road]; }
    const Verdict& verdict(PlaceId id) const { return town.stops().verdicts[id]; }
    /// "The Crown" or "3 doors", for the name of an undo step.
    QString placesText() const;
    QString roadsText() const;
};

/// "3 doors, 2 stretches".
QString tally(const std::vector<Subject>& subjects);

} // namespace kerbside::editor
