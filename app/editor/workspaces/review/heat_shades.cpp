#include "app/editor/workspaces/review/heat_shades.h"

#include "core/report/run_figures.h"

#include <algorithm>

namespace kerbside::editor {

std::shared_ptr<const RoadShades> heatShades(const RunReport& report, bool dimmed,
                                             const std::shared_ptr<const RoadShades>& shown)
{
    constexpr double dimming = 0.66;
    Table<StretchId, std::uint32_t> colours = heatMap(report);
    for (std::uint32_t& rgb : colours) {
        rgb = dimmed && rgb != undrivenRgb ? Colour{rgb}.towards(style::ground, dimming).rgb : rgb;
    }
    const auto colourOf = [](const std::vector<RoadShades::Band>& bands) { return bands.front().colour.rgb; };
    if (shown && shown->graph == report.bake->graph &&
        std::ranges::equal(shown->bands, colours, {}, colourOf)) {
        return shown;
    }
    const auto shades = std::make_shared<RoadShades>();
    shades->graph = report.bake->graph;
    for (const StretchId id : colours.ids()) {
        shades->bands.add({{shades->graph->stretches[id].centre.back().alongM, {colours[id]}}});
    }
    return shades;
}

} // namespace kerbside::editor
