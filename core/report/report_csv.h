// A run's review as tables for a spreadsheet. Positions are in the level's frame, and money in minor units.
#pragma once

#include "core/report/run_report.h"

namespace kerbside {

std::string incidentsCsv(const RunReport& report);
/// The edges that were driven, and the vehicles, each with the greatest lane error first.
std::string edgesCsv(const RunReport& report);
std::string vehiclesCsv(const RunReport& report);
std::string ridesCsv(const RunReport& report);
/// The least and the most of each measure, a row for each moment.
std::string seriesCsv(const RunSeries& series);

} // namespace kerbside
