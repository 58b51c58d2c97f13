// A run's review as one HTML page, which has no script and loads nothing.
#pragma once

#include "core/report/run_report.h"

namespace kerbside {

/// A `second` run, which may be null, goes beside the first in the figures and under it in the charts.
std::string htmlReport(const RunReport& report, const RunReport* second = nullptr);

} // namespace kerbside
