#include "app/editor/layers/bus_artist.h"

#include "app/editor/drawing/traffic_symbols.h"
#include "core/vehicles/services.h"

namespace kerbside::editor {
namespace {

enum Sheet { Lines, LevelStops, Calls };

constexpr double levelStopsFromPxPerM = 1.5;

} // namespace

std::vector<Path> pathsOf(const Graph& graph, const BusLine& line)
{
    std::vector<Path> paths;
    for (const std::optional<Route>& leg : line.legs) {
        if (const std::vector<Vec3> points = leg ? routePath(graph, *leg) : std::vector<Vec3>();
            points.size() > 1) {
            paths.push_back(pathThrough(points));
        }
    }
    return paths;
}

std::vector<Box> BusArtist::features() const
{
    std::vector<Box> boxes;
    if (!m_isShown) {
        return boxes;
    }
    for (const BusStop& stop : m_town->level().busStops) {
        boxes.push_back(Box::around(stop.pos.xy(), 1));
    }
    for (const BusLine& line : m_town->busLines()) {
        Box& box = boxes.emplace_back();
        for (const Path& path : pathsOf(m_town->graph(), line)) {
            box.include(boundsOf(path).low);
            box.include(boundsOf(path).high);
        }
        for (const BusCall& call : line.calls) {
            if (call.stop) {
                box.include(call.stop->kerb.xy());
            }
        }
    }
    return boxes;
}

void BusArtist::draw(std::size_t feature, Detail detail, Sheets& sheets) const
{
    const std::vector<BusStop>& stops = m_town->level().busStops;
    if (feature < stops.size()) {
        drawBusStop(sheets[LevelStops], stops[feature].pos.xy(),
                    {style::note, 0.6, 3.5, 0, levelStopsFromPxPerM});
        return;
    }
    const std::size_t index = feature - stops.size();
    const BusLine& line = m_town->busLines()[index];
    const Colour colour = style::busRoute(index);
    for (const Path& path : pathsOf(m_town->graph(), line)) {
        sheets[Lines].line(simplified(path, bandOf(detail).toleranceM), {colour.faded(0.75), 0.2, 1.1},
                           Ends::Flat);
    }
    for (const BusCall& call : line.calls) {
        if (call.stop) {
            drawBusStop(sheets[Calls], call.stop->kerb.xy(), {colour, 0.7, 5.5});
        }
    }
}

} // namespace kerbside::editor
