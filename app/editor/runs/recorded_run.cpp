#include "app/editor/runs/recorded_run.h"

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

Moment momentAt(Replay& replay, const Recording& recording, VehicleId watched, double t)
{
    Moment moment;
    moment.frame.t = t;
    moment.frame.roster = std::make_shared<Roster>(Roster{recording.facts.names, recording.facts.roles});
    moment.frame.lights = lightsAt(*recording.bake->graph, recording.facts.signalChanges, t);
    if (recording.facts.names.contains(watched)) {
        LaneGauge gauge(*recording.bake->graph);
        for (const Sample& sample : replay.track(recording, watched, {t - trailS, t + trailS})) {
            moment.trail.push_back({sample, gauge.read(sample)});
        }
    }
    for (const Sample& sample : replay.at(recording, t)) {
        moment.frame.cabs.add(sample);
        if (sample.vehicle == watched && !moment.trail.empty()) {
            moment.watched = whereaboutsOf(sample, moment.trail);
        }
    }
    return moment;
}

} // namespace

RecordedRun::RecordedRun() : m_replay(std::make_shared<Replay>())
{
    connect(&m_unpacking, &BackgroundJob::ended, this, &RecordedRun::unpackNext);
}

void RecordedRun::seek(double t)
{
    if (m_run) {
        m_nextT = t;
        unpackNext();
    }
}

void RecordedRun::watch(VehicleId vehicle)
{
    m_watched = vehicle;
}

void RecordedRun::setRun(ShownRunPtr run, bool different)
{
    const ShownRunPtr before = std::exchange(m_run, std::move(run));
    if (different || !before || !m_run || before->recording.bake->graph != m_run->recording.bake->graph) {
        // The moment, and any that is on its way, hold ids that no longer apply.
        m_nextT.reset();
        m_unpacking.cancel();
        m_replay = std::make_shared<Replay>();
        m_moment = {};
        emit soughtFrameChanged();
    }
    if (different) {
        announceRestart();
    } else {
        emit spanChanged();
    }
    emit runChanged(different);
}

void RecordedRun::unpackNext()
{
    if (!m_nextT || m_unpacking.running()) {
        return;
    }
    m_unpacking.start([this, replay = m_replay, run = m_run, watched = m_watched,
                       t = *std::exchange(m_nextT, std::nullopt)](const Progress&) {
        return [this, moment = momentAt(*replay, run->recording, watched, t)] {
            m_moment = moment;
            emit soughtFrameChanged();
        };
    });
}

} // namespace kerbside::editor
