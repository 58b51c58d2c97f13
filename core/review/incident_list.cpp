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

IncidentId IncidentList::open(Fault fault, const Snapshot& start, std::string detail)
{
    const FaultText& text = textOf(fault);
    m_incidents.push_back({.kind = std::string(text.kind),
                           .vehicle = start.vehicle,
                           .t = start.t,
                           .endT = start.t,
                           .pos = start.pos,
                           .believedPos = start.believed,
                           .edge = start.edge,
                           .unit = std::string(text.unit),
                           .cause = std::string(text.cause),
                           .fix = std::string(text.fix)});
    const IncidentId id = m_drafts.add({fault, std::move(detail)});
    touch(id);
    if (fault == Fault::Orbit || fault == Fault::Drifted) {
        blameOrbit(id);
    }
    return id;
}

/// A vehicle that circles a waypoint is off its lane for that reason, whichever of the two is noticed first.
void IncidentList::blameOrbit(IncidentId latest)
{
    const Incident& opened = m_incidents[latest.index()];
    const bool isOrbit = m_drafts[latest].fault == Fault::Orbit;
    for (const IncidentId id : m_drafts.ids()) {
        const Incident& earlier = m_incidents[id.index()];
        if (m_drafts[id].fault == (isOrbit ? Fault::Drifted : Fault::Orbit) &&
            earlier.vehicle == opened.vehicle && earlier.endT + sameEpisodeS >= opened.t) {
            Incident& drift = m_incidents[(isOrbit ? id : latest).index()];
            drift.cause = textOf(Fault::Orbit).cause;
            drift.fix = textOf(Fault::Orbit).fix;
        }
    }
}

void IncidentList::extend(IncidentId id, double t, double size)
{
    Incident& incident = m_incidents.at(id.index());
    incident.endT = std::max(incident.endT, t);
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
            fmt::runtime(textOf(draft.fault).message), fmt::arg("vehicle", names[incident.vehicle]),
            fmt::arg("others", othersText(incident.others, names)), fmt::arg("road", roadLabel(road)),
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
    return m_seenT && t - *m_seenT <= sameEpisodeS;
}

IncidentId Episode::see(IncidentList& list, Fault fault, const Snapshot& start, double t, double size,
                        double holdS)
{
    if (!m_start) {
        m_start = start;
        m_fault = fault;
        m_worst = 0;
        if (m_incident && start.t - list[m_incident].endT > sameEpisodeS) {
            m_incident = {};
        }
    }
    m_worst = std::max(m_worst, size);
    m_seenT = t;
    if (!m_incident && t - m_start->t >= holdS - timeSlackS) {
        m_incident = list.open(m_fault, *m_start);
    }
    if (m_incident) {
        list.extend(m_incident, t, m_worst);
    }
    return m_incident;
}

} // namespace kerbside
