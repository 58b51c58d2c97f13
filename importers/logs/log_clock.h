// Reads the times that a log gives by the clock or the calendar.
#pragma once

#include <optional>
#include <string_view>

namespace kerbside::logs {

class LogClock {
public:
    /// In seconds since the midnight that starts the first day. Takes "08:00:00.5", SUMO's "1:08:00:00" with
    /// its days, ISO 8601's "2025-03-01T08:00:00.5Z", and Unreal's "2025.03.01-08.00.00:500".
    std::optional<double> seconds(std::string_view text);
    /// Times with no date went from just before midnight to just after it, which was taken for the next day.
    bool passedMidnight() const { return m_passedMidnight; }

private:
    std::optional<double> dated(std::string_view text);
    double onNearestDay(double timeOfDayS);

    /// In seconds since 1970.
    std::optional<double> m_firstMidnightS;
    std::optional<double> m_lastTimeOfDayS;
    int m_day = 0;
    bool m_passedMidnight = false;
};

} // namespace kerbside::logs
