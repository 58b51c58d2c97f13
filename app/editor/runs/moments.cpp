#include "app/editor/runs/moments.h"

#include "app/storage/run/replay.h"

#include <algorithm>

namespace kerbside::editor {
namespace {

constexpr double trailS = 10;

/// Only real samples are measured: a point between two may lie past the end of the edge that the first names.
Whereabouts whereaboutsOf(const Sample& now, const std::vector<Whereabouts>& trail)
{
    const auto after = std::ranges::upper_bound(trail, now.t + 1e-6, {},
                                                [](const Whereabouts& point) { return point.sample.t; });
    const Whereabouts& before = after == trail.begin() ? *after : *std::prev(after);
    Whereabouts between{now, before.reading};
    if (after != trail.end()) {
        const auto believed = [](const Whereabouts& point) {
            return Sample{.t = point.sample.t, .pos = point.reading.believed};
        };
        between.reading.believed = sampleBetween(believed(before), believed(*after), now.t).pos;
    }
    return between;
}

} // namespace

VehicleId Reviewed::twin() const
{
    if (!second || !vehicle) {
        return {};
    }
    const VehicleNames& names = second->report.facts.names;
    const auto found = std::ranges::find(names, first->report.facts.names[vehicle]);
    return found == names.end() ? VehicleId() : VehicleId(found - names.begin());
}

struct Moments::Replays {
    Replay first;
    Replay second;

    Moment at(const Reviewed& reviewed, double t)
    {
        Moment moment;
        moment.frame.t = t;
        if (reviewed.second) {
            moment.ghosts = second.at(reviewed.second->recording, t - reviewed.shiftS());
        }
        if (!reviewed.first) {
            return moment;
        }
        const Recording& recording = reviewed.first->recording;
        moment.frame.roster = std::make_shared<Roster>(Roster{.roles = recording.facts.roles});
        if (reviewed.vehicle) {
            LaneGauge gauge(*recording.bake->graph);
            for (const Sample& sample : first.track(recording, reviewed.vehicle, {t - trailS, t + trailS})) {
                moment.trail.push_back({sample, gauge.read(sample)});
            }
        }
        for (const Sample& sample : first.at(recording, t)) {
            moment.frame.cabs.add(sample);
            if (sample.vehicle == reviewed.vehicle && !moment.trail.empty()) {
                moment.chosen = whereaboutsOf(sample, moment.trail);
            }
        }
        return moment;
    }
};

Moments::Moments() : m_replays(std::make_shared<Replays>())
{
    connect(&m_job, &BackgroundJob::ended, this, &Moments::startNext);
}

void Moments::find(const Reviewed& reviewed, double t)
{
    m_next.emplace(reviewed, t);
    startNext();
}

void Moments::forget()
{
    m_next.reset();
    m_job.cancel();
    m_replays = std::make_shared<Replays>();
    m_now = {};
}

void Moments::startNext()
{
    if (!m_next || m_job.running()) {
        return;
    }
    m_job.start([this, replays = m_replays, wanted = *std::exchange(m_next, std::nullopt)](const Progress&) {
        return [this, moment = replays->at(wanted.first, wanted.second)] {
            m_now = moment;
            emit found();
        };
    });
}

} // namespace kerbside::editor
