#include "core/review/incident_list.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace kerbside {
namespace {

/// A condition that returns within this time is the same episode.
constexpr double sameEpisodeS = 5;

std::string othersText(const std::vector<VehicleId>& others, const Table<VehicleId, std::string>& names)
{
    constexpr std::size_t mostNamed = 3;
    if (others.size() > mostNamed) {
        return counted(others.size(), "other");
    }
    std::vector<std::string> parts;
    parts.reserve(others.size());
    for (const VehicleId other : others) {
        parts.push_back(names[other]);
    }
    return joined(parts, " and ");
}

std::string secondsText(double seconds)
{
    return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 1 : 0);
}

} // namespace

IncidentId IncidentList::open(const Fault& fault, const Snapshot& start, std::string detail)
{
    m_incidents.push_back({.kind = std::string(fault.kind),
                           .vehicle = start.vehicle,
                           .t = start.t,
                           .endT = start.t,
                           .pos = start.pos,
                           .believedPos = start.believed,
                           .edge = start.edge,
                           .unit = std::string(fault.unit),
                           .cause = std::string(fault.cause),
                           .fix = std::string(fault.fix),
                           .worstT = start.t});
    const IncidentId id = m_drafts.add({&fault, std::move(detail)});
    touch(id);
    explainSymptoms(id);
    return id;
}

/// A symptom is put down to its fault, whichever of the two is noticed first.
void IncidentList::explainSymptoms(IncidentId latest)
{
    const Incident& opened = m_incidents[latest.index()];
    const auto explain = [this](IncidentId symptom, IncidentId cause) {
        if (const Fault& fault = *m_drafts[cause].fault; fault.symptom == m_drafts[symptom].fault) {
            m_incidents[symptom.index()].cause = fault.cause;
            m_incidents[symptom.index()].fix = fault.fix;
        }
    };
    std::vector<IncidentId>& own = m_ofVehicle[opened.vehicle];
    for (const IncidentId earlier : own) {
        if (m_incidents[earlier.index()].endT + sameEpisodeS >= opened.t) {
            explain(earlier, latest);
            explain(latest, earlier);
        }
    }
    own.push_back(latest);
}

void IncidentList::extend(IncidentId id, double t, double size)
{
    Incident& incident = m_incidents.at(id.index());
    incident.endT = std::max(incident.endT, t);
    incident.worstT = size > incident.size ? t : incident.worstT;
    incident.size = std::max(incident.size, size);
    touch(id);
}

void IncidentList::involve(IncidentId id, VehicleId other)
{
    Incident& incident = m_incidents.at(id.index());
    const auto place = std::ranges::lower_bound(incident.others, other);
    if (other != incident.vehicle && (place == incident.others.end() || *place != other)) {
        incident.others.insert(place, other);
        touch(id);
    }
}

void IncidentList::touch(IncidentId id)
{
    if (!std::exchange(m_drafts[id].stale, true)) {
        m_stale.push_back(id);
    }
}

const std::vector<Incident>& IncidentList::worded(const Bake& bake,
                                                  const Table<VehicleId, std::string>& names)
{
    while (!m_stale.empty()) {
        Draft& draft = m_drafts[m_stale.back()];
        Incident& incident = m_incidents.at(m_stale.back().index());
        const Road& road = bake.level->roads[bake.graph->edges[incident.edge].road];
        incident.message = fmt::format(
            fmt::runtime(draft.fault->message), fmt::arg("vehicle", names[incident.vehicle]),
            fmt::arg("others", othersText(incident.others, names)), fmt::arg("road", roadInWords(road)),
            fmt::arg("size", incident.size), fmt::arg("seconds", secondsText(incident.endT - incident.t)),
            fmt::arg("detail", draft.detail));
        draft.stale = false;
        m_stale.pop_back();
    }
    return m_incidents;
}

void IncidentList::sortByTime()
{
    std::ranges::stable_sort(m_incidents, {}, &Incident::t);
}

bool Episode::isRecent(double t) const
{
    return m_latest && t - m_latest->seenT <= sameEpisodeS;
}

IncidentId Episode::see(IncidentList& list, const Fault& fault, const Snapshot& start, double t, double size,
                        double holdS)
{
    if (!m_latest) {
        m_latest = std::make_unique<Latest>();
    }
    Latest& latest = *m_latest;
    if (!std::exchange(m_isOn, true)) {
        const bool isSame = latest.incident && start.t - list[latest.incident].endT <= sameEpisodeS;
        latest = {.start = start, .fault = &fault, .incident = isSame ? latest.incident : IncidentId()};
    }
    latest.worst = std::max(latest.worst, size);
    latest.seenT = t;
    if (!latest.incident && t - latest.start.t >= holdS - timeSlackS) {
        latest.incident = list.open(*latest.fault, latest.start);
    }
    if (latest.incident) {
        list.extend(latest.incident, t, latest.worst);
    }
    return latest.incident;
}

} // namespace kerbside
