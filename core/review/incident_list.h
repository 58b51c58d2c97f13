// Turns what the detectors see, moment by moment, into one incident for each episode.
#pragma once

#include "core/bake.h"
#include "core/review/fault.h"
#include "core/review/incident.h"
#include "core/review/track.h"

#include <map>
#include <memory>
#include <optional>

namespace kerbside {

using IncidentId = Id<struct IncidentTag>;

class IncidentList {
public:
    /// The fault must outlive the list.
    IncidentId open(const Fault& fault, const Snapshot& start, std::string detail = {});
    /// The size is kept where it is the worst so far.
    void extend(IncidentId id, double t, double size);
    void involve(IncidentId id, VehicleId other);
    const Incident& operator[](IncidentId id) const { return m_incidents.at(id.index()); }

    /// Messages are written only here, since an episode may be extended at every sample.
    const std::vector<Incident>& worded(const Bake& bake, const Table<VehicleId, std::string>& names);
    /// Ids do not hold afterwards.
    void sortByTime();

private:
    struct Draft {
        const Fault* fault;
        std::string detail;
        bool stale = false;
    };

    void touch(IncidentId id);
    void explainSymptoms(IncidentId latest);

    std::vector<Incident> m_incidents;
    Table<IncidentId, Draft> m_drafts;
    std::vector<IncidentId> m_stale;
    std::map<VehicleId, std::vector<IncidentId>> m_ofVehicle;
};

/// One condition of one vehicle. It is an incident once it has held for long enough, and is still the same
/// incident if it comes back within a few seconds.
class Episode {
public:
    /// The condition holds at `t`. `start` counts only if the episode is new. Gives the incident, if it is
    /// one.
    IncidentId see(IncidentList& list, const Fault& fault, const Snapshot& start, double t, double size,
                   double holdS);
    void miss() { m_isOn = false; }
    bool isOn() const { return m_isOn; }
    /// It held a few seconds ago, or less.
    bool isRecent(double t) const;

private:
    struct Latest {
        Snapshot start;
        const Fault* fault = nullptr;
        double worst = 0;
        double seenT = 0;
        IncidentId incident;
    };

    bool m_isOn = false;
    /// Most vehicles never have an episode, and a large fleet's detectors must fit in the processor's cache.
    std::unique_ptr<Latest> m_latest;
};

} // namespace kerbside
