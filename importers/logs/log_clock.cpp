#include "importers/logs/log_clock.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <algorithm>
#include <chrono>
#include <string>

namespace kerbside::logs {
namespace {

constexpr double minuteS = 60;
constexpr double hourS = 3600;
constexpr double dayS = 86'400;
constexpr std::string_view digits = "0123456789";

std::optional<double> wholeNumber(std::string_view text)
{
    return text.find_first_not_of(digits) == std::string_view::npos ? parseNumber(text) : std::nullopt;
}

/// Hours, minutes and seconds. Two parts alone could be either pair, so they are not a time.
std::optional<double> timeOfDay(std::string text)
{
    std::ranges::replace(text, ',', '.');
    const std::vector<std::string_view> parts = splitList(text, ':');
    if (parts.size() != 3 || std::ranges::count(text, ':') != 2 || !wholeNumber(parts[2].substr(0, 1))) {
        return std::nullopt;
    }
    const auto hours = wholeNumber(parts[0]);
    const auto minutes = wholeNumber(parts[1]);
    const auto seconds = parseNumber(parts[2]);
    // A leap second, or rounding, may give 60 seconds.
    if (!hours || !minutes || !seconds || *minutes >= 60 || *seconds >= 61) {
        return std::nullopt;
    }
    return *hours * hourS + *minutes * minuteS + *seconds;
}

/// From "2025-03-01", with any mark between the numbers, in seconds since 1970.
std::optional<double> midnightOf(std::string_view date)
{
    const auto year = wholeNumber(date.substr(0, 4));
    const auto month = wholeNumber(date.substr(5, 2));
    const auto day = wholeNumber(date.substr(8, 2));
    if (!year || !month || !day) {
        return std::nullopt;
    }
    const auto calendar =
        std::chrono::year(static_cast<int>(*year)) / static_cast<int>(*month) / static_cast<int>(*day);
    if (!calendar.ok()) {
        return std::nullopt;
    }
    return static_cast<double>(std::chrono::sys_days(calendar).time_since_epoch().count()) * dayS;
}

/// How far "Z", "+01", "-0330" or "+05:30" is ahead of UTC.
std::optional<double> zoneOffset(std::string zone)
{
    if (zone.empty() || zone == "Z" || zone == "z") {
        return 0;
    }
    std::erase(zone, ':');
    if ((zone.size() != 3 && zone.size() != 5) || (zone[0] != '+' && zone[0] != '-')) {
        return std::nullopt;
    }
    zone.resize(5, '0');
    const auto hours = wholeNumber(zone.substr(1, 2));
    const auto minutes = wholeNumber(zone.substr(3, 2));
    if (!hours || !minutes) {
        return std::nullopt;
    }
    return (zone[0] == '-' ? -1 : 1) * (*hours * hourS + *minutes * minuteS);
}

} // namespace

std::optional<double> LogClock::dated(std::string_view text)
{
    constexpr std::size_t timeAt = 11;
    const std::size_t zoneAt = std::min(text.find_first_of("Zz+-", timeAt), text.size());
    std::string clock(trimmed(text.substr(timeAt, zoneAt - timeAt)));
    if (text[timeAt - 1] == '-' && clock.find('.') == 2) {
        // Unreal has the points and the colon the other way round.
        for (char& byte : clock) {
            byte = byte == '.' ? ':' : (byte == ':' ? '.' : byte);
        }
    }
    const auto midnightS = midnightOf(text);
    const auto timeS = timeOfDay(clock);
    const auto offsetS = zoneOffset(std::string(text.substr(zoneAt)));
    if (!midnightS || !timeS || !offsetS) {
        return std::nullopt;
    }
    const double startS = m_firstMidnightS.value_or(*midnightS - *offsetS);
    m_firstMidnightS = startS;
    return (*midnightS - *offsetS - startS) + *timeS;
}

double LogClock::onNearestDay(double timeOfDayS)
{
    const double lastS = m_lastTimeOfDayS.value_or(timeOfDayS);
    if (std::abs(timeOfDayS - lastS) > dayS - hourS && std::max(timeOfDayS, lastS) < dayS) {
        m_day += timeOfDayS < lastS ? 1 : -1;
        m_passedMidnight = true;
    }
    m_lastTimeOfDayS = timeOfDayS;
    return m_day * dayS + timeOfDayS;
}

std::optional<double> LogClock::seconds(std::string_view text)
{
    constexpr std::size_t shortestDated = 18;
    if (text.size() >= shortestDated && text.find_first_not_of(digits) == 4) {
        return dated(text);
    }
    if (std::ranges::count(text, ':') != 3) {
        const auto timeS = timeOfDay(std::string(text));
        return timeS ? std::optional(onNearestDay(*timeS)) : std::nullopt;
    }
    // SUMO does not pad its days. In "08:00:00:500" the last part is a fraction or a frame, and is refused.
    const std::size_t colon = text.find(':');
    const auto days = text.starts_with('0') && colon > 1 ? std::nullopt : wholeNumber(text.substr(0, colon));
    const auto timeS = timeOfDay(std::string(text.substr(colon + 1)));
    const bool hasTwoDigitSeconds =
        text.substr(text.rfind(':') + 1).substr(0, 3).find_first_not_of(digits) == 2 ||
        text.size() - text.rfind(':') == 3;
    return days && timeS && *timeS < dayS && hasTwoDigitSeconds ? std::optional(*days * dayS + *timeS)
                                                                : std::nullopt;
}

} // namespace kerbside::logs
