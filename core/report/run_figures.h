// A run's figures in words, alone or beside another's, and the classes of its heat map.
#pragma once

#include "core/report/run_report.h"

#include <array>

namespace kerbside {

struct FigureRow {
    enum class Lead { Neither, First, Second };

    std::string name;
    std::string first;
    /// Empty without a second run.
    std::string second;
    /// Which run did better, where one way is plainly better.
    Lead lead = Lead::Neither;
};

/// Ends with a row for each kind of incident that either run had. `second` may be null.
std::vector<FigureRow> figureRows(const RunReport& first, const RunReport* second = nullptr);

/// "Off lane" for "off-lane".
std::string incidentTitle(const std::string& kind);
/// "4.2 m", "35%".
std::string incidentSize(const RunReport& report, const Incident& incident);

struct HeatClass {
    double underM;
    std::string_view label;
    /// 0xRRGGBB.
    std::uint32_t rgb;
};

/// Fixed, so that two runs' maps can be compared. They rise steadily in lightness, and so read in order with
/// any kind of colour vision.
inline constexpr std::array<HeatClass, 6> heatClasses{{{0.1, "Under 0.1 m", 0x39568c},
                                                       {0.25, "0.1 to 0.25 m", 0x7156b0},
                                                       {0.5, "0.25 to 0.5 m", 0xb45aa6},
                                                       {1, "0.5 to 1 m", 0xe8717a},
                                                       {3, "1 to 3 m", 0xfba55c},
                                                       {0, "3 m or more", 0xfde95a}}};
constexpr std::uint32_t undrivenRgb = 0x30363f;

std::uint32_t heatRgb(double errorM);
/// By the worst lane error in either direction. A stretch inside a junction takes that of the edges that
/// leave it, since a turn counts for the edge that it enters.
Table<StretchId, std::uint32_t> heatMap(const RunReport& report);

} // namespace kerbside
