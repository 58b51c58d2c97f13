#include "app/editor/runs/live_fleet.h"

#include "app/editor/base/wording.h"
#include "core/base/text.h"
#include "core/fleet/same_run.h"

#include <algorithm>
#include <cmath>

namespace kerbside::editor {
namespace {

/// The most work between two frames, which keeps the map moving when the fleet cannot keep up.
constexpr std::chrono::milliseconds slice(40);
/// Figures that change faster than this cannot be read.
constexpr qint64 figuresEveryMs = 200;

} // namespace

LiveFleet::LiveFleet()
{
    m_sinceFigures.start();
    connect(&m_job, &BackgroundJob::failed, this, &LiveFleet::fail);
    connect(&m_job, &BackgroundJob::ended, this, &LiveFleet::startNextJob);
}

void LiveFleet::setTown(const TownPtr& town)
{
    const TownPtr before = std::exchange(m_town, town);
    if (m_simulation && fleetRunsTheSame(*before->bake, *town->bake)) {
        m_orders.emplace_back([town](FleetRun& simulation, const Progress& progress) {
            simulation.adoptSettings(*town->bake, progress);
        });
        refresh();
    } else {
        restart();
    }
    emit townChanged();
}

void LiveFleet::restart()
{
    if (!m_town) {
        return;
    }
    m_orders.clear();
    m_error.clear();
    m_owedS = 0;
    m_skipToT = 0;
    m_stepping = false;
    if (m_simulation) {
        // A city's simulation is slow to free.
        m_job.start([old = std::exchange(m_simulation, nullptr)](const Progress&) mutable {
            old.reset();
            return [] {};
        });
    } else {
        m_job.cancel();
    }
    show({}, FleetFigures());
    setRun(nullptr, true);
    startNextJob();
}

void LiveFleet::step()
{
    if (!m_town) {
        return;
    }
    m_stepping = true;
    const double stepS = m_town->bake->settings.fleet.stepS;
    // The slack keeps float error in a sum of steps from costing or adding a tick.
    constexpr double slack = 1e-6;
    skipTo((std::floor(std::max(m_frame.t, m_skipToT) / stepS + 2 * slack) + 1 - slack) * stepS);
}

void LiveFleet::skipTo(double t)
{
    m_skipToT = t;
    startNextJob();
}

void LiveFleet::tell(const std::function<void(Booking&)>& action)
{
    m_orders.emplace_back([action](FleetRun& simulation, const Progress&) { action(simulation.booking()); });
    refresh();
}

void LiveFleet::setShownBy(const QObject* panel, bool shown)
{
    if (shown) {
        m_shownBy.insert(panel);
        startNextJob();
    } else {
        m_shownBy.erase(panel);
    }
}

void LiveFleet::wantRecording(bool wanted)
{
    if (std::exchange(m_recordingWanted, wanted) != wanted) {
        refresh();
    }
}

void LiveFleet::seek(double t)
{
    if (m_recordingWanted) {
        RecordedRun::seek(t);
    }
}

void LiveFleet::watch(VehicleId vehicle)
{
    if (vehicle != watched()) {
        RecordedRun::watch(vehicle);
        refresh();
    }
}

void LiveFleet::runOn(double seconds)
{
    if (!m_error.isEmpty()) {
        emit halted();
        return;
    }
    m_stepping = false;
    m_owedS += seconds;
    startNextJob();
}

void LiveFleet::rest()
{
    m_owedS = 0;
    refresh();
}

void LiveFleet::setTrails(bool trails)
{
    m_trails = trails;
    refresh();
    emit trailsChanged();
}

bool LiveFleet::hasWork() const
{
    return m_owedS > 0 || m_frame.t < m_skipToT || !m_orders.empty();
}

void LiveFleet::refresh()
{
    m_stale = true;
    startNextJob();
}

void LiveFleet::startNextJob()
{
    if (!m_town || m_job.running() || !m_error.isEmpty()) {
        return;
    }
    if (!m_simulation && (hasWork() || !m_shownBy.empty())) {
        build();
    } else if (m_simulation && (hasWork() || m_stale)) {
        advance();
    }
}

void LiveFleet::build()
{
    m_job.start([this, town = m_town, plan = m_plan](const Progress& progress) {
        return [this, simulation = std::make_shared<FleetRun>(town->bake, town->project, plan, progress)] {
            m_simulation = simulation;
            // The time that building took is not made up for.
            m_owedS = 0;
            m_stale = true;
        };
    });
}

void LiveFleet::advance()
{
    const double until = std::max(m_skipToT, m_frame.t + m_owedS);
    const bool withFigures = m_stale || m_owedS == 0 || m_sinceFigures.hasExpired(figuresEveryMs);
    m_owedS = 0;
    m_stale = false;
    m_job.start([this, simulation = m_simulation, until, withFigures, watched = watched(), trails = m_trails,
                 recorded = m_recordingWanted,
                 orders = std::exchange(m_orders, {})](const Progress& progress) {
        for (const Order& order : orders) {
            order(*simulation, progress);
        }
        simulation->advanceTo(until, slice, progress);
        auto figures = withFigures ? std::optional(simulation->figures(recorded)) : std::nullopt;
        return [this, frame = simulation->frame(watched, trails), figures = std::move(figures)]() mutable {
            show(std::move(frame), std::move(figures));
        };
    });
}

void LiveFleet::show(FleetFrame frame, std::optional<FleetFigures> figures)
{
    m_frame = std::move(frame);
    if (figures) {
        m_figures = std::move(*figures);
        m_sinceFigures.restart();
        if (m_figures.recorded) {
            setRun(m_figures.recorded, false);
        }
        emit figuresChanged();
    }
    emit liveFrameChanged();
}

void LiveFleet::fail(const QString& error)
{
    m_simulation.reset();
    m_error = capitalised(error);
    emit figuresChanged();
}

QString LiveFleet::clock() const
{
    if (!m_stepping) {
        return clockText(m_figures.t);
    }
    const double hundredths = std::round(m_figures.t * 100);
    return clockText(std::floor(hundredths / 100)) + QString::asprintf(".%02.0f", std::fmod(hundredths, 100));
}

QString LiveFleet::tally() const
{
    return m_figures.t > 0 ? tr("%1 done").arg(asText(counted(m_figures.charges.size(), "ride"))) : QString();
}

void LiveFleet::setCabs(int cabs)
{
    if (cabs != this->cabs() && cabs > 0) {
        m_plan.cabs = static_cast<std::size_t>(cabs);
        emit planChanged();
        restart();
    }
}

void LiveFleet::setSeed(int seed)
{
    if (seed != this->seed() && seed >= 0) {
        m_plan.seed = static_cast<std::uint64_t>(seed);
        emit planChanged();
        restart();
    }
}

} // namespace kerbside::editor
