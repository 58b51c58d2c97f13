// The roads of a run, coloured by their worst lane error.
#pragma once

#include "app/editor/canvas/map_look.h"
#include "core/report/run_report.h"

namespace kerbside::editor {

/// Returns `shown`, which may be null, where it has the same colours: new shades have every tile drawn again.
std::shared_ptr<const RoadShades> heatShades(const RunReport& report, bool dimmed,
                                             const std::shared_ptr<const RoadShades>& shown);

} // namespace kerbside::editor
