// A run's review as one HTML page, which has no script and loads nothing.
#pragma once

#include "core/report/moment_svg.h"
#include "core/report/provenance.h"

#include <string>

namespace kerbside {

/// `play` gives the samples for the pictures. A `second` run, which may be null, goes beside the first in the
/// figures and under it in the charts.
std::string htmlReport(const RunReport& report, const RunFiles& files, const PlayRun& play,
                       const RunReport* second = nullptr);

} // namespace kerbside
