// A close-up of an incident's worst moment, as SVG.
#pragma once

#include "core/report/run_report.h"
#include "core/run/play_run.h"

namespace kerbside {

/// One picture for each incident, from one pass over the run. It shows the vehicle and its track against
/// where it believed it was: from above and, where its height is wrong, from the side.
std::vector<std::string> momentSvgs(const RunReport& report, std::span<const Incident* const> incidents,
                                    const PlayRun& play);

} // namespace kerbside
