#include "app/editor/runs/recorded_run.h"

#include "core/review/lane_walk.h"
#include "core/runtime/careful/lights.h"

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

/// A recording has no indicators, so each vehicle is taken to indicate what it goes on to do.
std::optional<Side> indicatorFor(const Bake& bake, const Sample& now, const Sample& soon)
{
    constexpr double leastShiftM = 0.25;
    const Side driveOn = bake.settings.rules.driveOn;
    if (const TurnId turn = turnBetween(*bake.graph, now.edge, soon.edge)) {
        return runtime::sideOfTurn(bake.graph->turns[turn], *bake.graph, driveOn);
    }
    const int outwards = now.lane && soon.lane && !now.turn ? *soon.lane - *now.lane : 0;
    const double leftM = outwards != 0 ? -outwards * sideSign(driveOn) : soon.offsetM - now.offsetM;
    if (now.edge != soon.edge || std::abs(leftM) < leastShiftM) {
        return std::nullopt;
    }
    return leftM > 0 ? Side::Left : Side::Right;
}

/// Sets the lamps, and the front wheels of a log's vehicles, from the next few seconds.
void addControls(FleetFrame& frame, Replay& replay, const Recording& recording)
{
    constexpr double nextS = 0.4;
    constexpr double noticeS = 2.5;
    constexpr double leastStepM = 0.2;
    const std::vector<Sample> next = replay.at(recording, frame.t + nextS);
    const std::vector<Sample> soon = replay.at(recording, frame.t + noticeS);
    for (Sample& now : frame.cabs) {
        const auto among = [&now](const std::vector<Sample>& later) {
            const auto found = std::ranges::lower_bound(later, now.vehicle, {}, &Sample::vehicle);
            return found != later.end() && found->vehicle == now.vehicle ? *found : now;
        };
        const Sample after = among(next);
        frame.lamps.push_back({brakes(now, after), indicatorFor(*recording.bake, now, among(soon))});
        const double stepM = (after.pos - now.pos).xy().dot(direction(now.heading));
        if (now.steering == 0 && std::abs(stepM) > leastStepM) {
            now.steering = std::atan(recording.bake->settings.cab.wheelbaseM *
                                     wrapAngle(after.heading - now.heading) / stepM);
        }
    }
}

std::optional<RideStop> rideStopOf(const Recording& recording, const Sample& cab)
{
    const Ride* latest = nullptr;
    for (const Ride& ride : recording.facts.rides) {
        const bool isUnderWay =
            ride.requestedAt <= cab.t && !ride.cancelled &&
            (cab.state == RideState::Arrived ? ride.completedAt && *ride.completedAt < cab.t + 10
                                             : ride.completedAt.value_or(cab.t) >= cab.t);
        if (ride.vehicle == cab.vehicle && isUnderWay &&
            (latest == nullptr || cab.state == RideState::Arrived)) {
            latest = &ride;
        }
    }
    return latest != nullptr && cab.state != RideState::Idle
               ? rideStopAt(*recording.bake, nextStopOf(*latest, cab.state))
               : std::nullopt;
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
            if (sample.t <= t) {
                moment.frame.track.push_back(sample.pos);
            }
        }
    }
    for (const Sample& sample : replay.at(recording, t)) {
        moment.frame.cabs.add(sample);
        if (sample.vehicle == watched && !moment.trail.empty()) {
            moment.watched = whereaboutsOf(sample, moment.trail);
            moment.frame.rideStop = rideStopOf(recording, sample);
        }
    }
    addControls(moment.frame, replay, recording);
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
