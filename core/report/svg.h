// A run's map and charts as SVG, for the report and for pictures.
#pragma once

#include "core/report/time_plot.h"

namespace kerbside {

/// Text that stays text in HTML and SVG, within an element or a quoted attribute. Bytes that are not UTF-8,
/// and characters that XML forbids, become replacement characters.
std::string markupText(std::string_view text);

/// The roads that were driven, coloured by lane error, with the first `incidents` incidents marked. Each mark
/// links to "#incident-N".
std::string mapSvg(const RunReport& report, std::size_t incidents);

/// What a picture of charts holds.
struct ChartSheet {
    const RunReport& report;
    /// The report's own, or one vehicle's.
    const RunSeries& series;
    TimeSpan span;
    Charted second;
    std::string secondTitle;
};

/// Every chart, one above the other on one time axis, under a key.
std::string chartsSvg(const ChartSheet& sheet);

} // namespace kerbside
