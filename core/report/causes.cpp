#include "core/report/causes.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace kerbside {
namespace {

bool isWorse(const Incident& one, const Incident& worst)
{
    if (one.kind == worst.kind && one.unit == worst.unit) {
        return one.size > worst.size;
    }
    return worst.kind == "off-lane";
}

} // namespace

std::size_t Cause::vehicleCount() const
{
    std::set<VehicleId> vehicles;
    for (const Incident* incident : incidents) {
        vehicles.insert(incident->vehicle);
    }
    return vehicles.size();
}

std::vector<Cause> causesOf(std::span<const Incident> incidents)
{
    std::vector<Cause> causes;
    for (const Incident& incident : incidents) {
        const auto known = std::ranges::find_if(
            causes, [&incident](const Cause& cause) { return cause.worst->cause == incident.cause; });
        Cause& cause = known != causes.end() ? *known : causes.emplace_back(Cause{.worst = &incident});
        cause.incidents.push_back(&incident);
        cause.worst = isWorse(incident, *cause.worst) ? &incident : cause.worst;
    }
    std::ranges::stable_sort(causes, std::greater(),
                             [](const Cause& cause) { return cause.incidents.size(); });
    return causes;
}

std::string countsByKind(std::span<const Incident* const> incidents)
{
    std::vector<std::string> counts;
    for (const std::string_view kind : incidentKinds) {
        if (const auto count = std::ranges::count(incidents, kind, &Incident::kind); count > 0) {
            counts.push_back(fmt::format("{} {}", count, kind));
        }
    }
    return joined(counts, ", ");
}

std::string countsByKind(std::span<const Incident> incidents)
{
    std::vector<const Incident*> all;
    all.reserve(incidents.size());
    for (const Incident& incident : incidents) {
        all.push_back(&incident);
    }
    return countsByKind(all);
}

} // namespace kerbside
