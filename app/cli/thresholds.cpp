#include "app/cli/thresholds.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/report/causes.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace kerbside::cli {
namespace {

struct ErrorLimit {
    const char* option;
    std::string_view figure;
    double LaneErrorFigures::*member;
};

constexpr std::array<ErrorLimit, 3> errorLimits{{
    {"max-median", "median", &LaneErrorFigures::medianM},
    {"max-p99", "p99", &LaneErrorFigures::p99M},
    {"max-lane-error", "worst", &LaneErrorFigures::maxM},
}};

std::vector<std::string> kindsIn(const std::string& list)
{
    const std::vector<std::string> all(incidentKinds.begin(), incidentKinds.end());
    std::vector<std::string> kinds;
    for (const std::string_view kind : splitList(list, ',')) {
        kinds.emplace_back(kind);
    }
    const auto isKnown = [&all](const std::string& kind) { return std::ranges::count(all, kind) > 0; };
    if (list != "any" && (kinds.empty() || !std::ranges::all_of(kinds, isKnown))) {
        throw InputError(
            fmt::format(R"(--fail-on: "{}" is not "any" or a list from {})", list, joined(all, ",")));
    }
    return list == "any" ? all : kinds;
}

} // namespace

void Thresholds::addOptions(std::vector<Option>& options)
{
    options.push_back(
        {{"fail-on"}, "KINDS", "Exit 1 on an incident of these kinds, with commas between, or any."});
    options.push_back(
        {{"max-incidents"}, "N", "Exit 1 on more incidents than this; with --fail-on, of those kinds."});
    for (const ErrorLimit& limit : errorLimits) {
        options.push_back(
            {{limit.option},
             "M",
             fmt::format("Exit 1 if the {} lane error is over this many metres.", limit.figure)});
    }
    options.push_back(
        {{"min-completed"}, "PERCENT", "Exit 1 if a smaller share of the rides was completed."});
}

Thresholds::Thresholds(const Invocation& invocation)
    : m_kinds(kindsIn(invocation.value("fail-on").value_or("any"))),
      m_leastCompletedPercent(invocation.number("min-completed", 0, 0, 100))
{
    if (invocation.value("fail-on") || invocation.value("max-incidents")) {
        m_mostIncidents = invocation.wholeNumber("max-incidents", 0, 0, 1'000'000'000);
    }
    for (const ErrorLimit& limit : errorLimits) {
        m_mostError.*limit.member = invocation.value(limit.option)
                                        ? invocation.number(limit.option, 0, 0, 1e6)
                                        : std::numeric_limits<double>::infinity();
    }
}

std::vector<std::string> Thresholds::failures(const Review& review, const Table<RideId, Ride>& rides) const
{
    std::vector<std::string> failures;
    std::vector<Incident> counting = review.incidents();
    std::erase_if(counting,
                  [this](const Incident& one) { return std::ranges::count(m_kinds, one.kind) == 0; });
    if (m_mostIncidents && counting.size() > *m_mostIncidents) {
        failures.push_back(fmt::format("failed: {} ({}), where the limit is {}",
                                       counted(counting.size(), "incident"), countsByKind(counting),
                                       *m_mostIncidents));
    }
    const LaneErrorFigures error = review.laneError();
    for (const ErrorLimit& limit : errorLimits) {
        if (error.*limit.member > m_mostError.*limit.member) {
            failures.push_back(fmt::format("failed: the {} lane error is {:.3f} m, where the limit is {} m",
                                           limit.figure, error.*limit.member, m_mostError.*limit.member));
        }
    }
    const auto completed =
        std::ranges::count_if(rides, [](const Ride& ride) { return ride.completedAt.has_value(); });
    const double percent =
        rides.empty() ? 0 : 100 * static_cast<double>(completed) / static_cast<double>(rides.size());
    if (percent < m_leastCompletedPercent) {
        failures.push_back(fmt::format("failed: {} of {} completed, where at least {}% must be", completed,
                                       counted(rides.size(), "ride"), m_leastCompletedPercent));
    }
    return failures;
}

} // namespace kerbside::cli
