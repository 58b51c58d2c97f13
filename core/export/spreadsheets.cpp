#include "core/export/spreadsheets.h"

#include "core/fares/pricing.h"
#include "core/format/json_writer.h"
#include "core/format/quoting.h"

#include <fmt/core.h>

namespace kerbside {
namespace {

std::string cellsOf(Frame frame, Vec3 point)
{
    const Vec3 shown = fromInternal(frame, point);
    const int decimals = positionDecimals(frame);
    return fmt::format("{},{},{}", decimal(shown.x, decimals), decimal(shown.y, decimals),
                       decimal(shown.z, decimals));
}

} // namespace

std::string journeysCsv(const Bake& bake, std::span<const Journey> journeys)
{
    std::string csv = "fromStop,toStop,fare,lengthM,seconds,from,to,fromName,toName\n";
    const Pricing pricing(bake.settings, bake.zoning);
    for (const Journey& journey : journeys) {
        const Place& from = bake.level->places[journey.from];
        const Place& to = bake.level->places[journey.to];
        csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", journey.from.index(), journey.to.index(),
                           pricing.fare(journey), decimal(journey.travel.lengthM(), 3),
                           decimal(journey.travel.seconds(), 3), csvText(from.id), csvText(to.id),
                           csvText(placeLabel(from)), csvText(placeLabel(to)));
    }
    return csv;
}

std::string stopsCsv(const GameData& data)
{
    const Bake& bake = data.bake;
    std::string csv = "stop,id,name,address,landmark,doorX,doorY,doorZ,served,x,y,z,yaw,edge,road,walkM\n";
    for (const PlaceId id : bake.level->places.ids()) {
        const Place& place = bake.level->places[id];
        csv += fmt::format("{},{},{},{},{},{},", id.index(), csvText(place.id), csvText(place.name),
                           csvText(place.address), place.landmark, cellsOf(data.frame, place.pos));
        if (const std::optional<Stop>& stop = bake.stops->verdicts[id].stop) {
            const EdgeId edge = stop->lanePoint.edge;
            csv += fmt::format("true,{},{},{},{},{}\n", cellsOf(data.frame, stop->pos),
                               decimal(yawFromHeading(data.frame, stop->forward.heading()), 2), edge.index(),
                               csvText(roadLabel(bake.level->roads[bake.graph->edges[edge].road])),
                               decimal(stop->walkM, 2));
        } else {
            csv += "false,,,,,,,\n";
        }
    }
    return csv;
}

} // namespace kerbside
