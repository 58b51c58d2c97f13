#include "app/editor/runs/live_fleet.h"

#include "app/editor/base/wording.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <limits>
#include <thread>

namespace kerbside::editor {
namespace {

using namespace std::chrono_literals;

constexpr double flatOut = std::numeric_limits<double>::infinity();
constexpr std::array<double, 9> speeds{0.25, 0.5, 1, 2, 5, 10, 30, 100, flatOut};
/// Ten times real time: a ride in a game town takes some two minutes from request to kerb.
constexpr int defaultSpeed = 5;

constexpr auto tick = 16ms;
/// The most work between two frames, which keeps the map moving when the fleet cannot keep up.
constexpr auto slice = 40ms;
constexpr auto mapFirst = 20ms;
constexpr auto mapFirstPerEdge = 5us;
/// Figures that change faster than this cannot be read.
constexpr qint64 figuresEveryMs = 200;
/// A longer gap between frames is a stall of the machine, and is not made up for.
constexpr double longestFrameS = 0.5;

bool drivesTheSame(const Bake& before, const Bake& after)
{
    Settings settings = before.settings;
    settings.fare = after.settings.fare;
    settings.exports = after.settings.exports;
    settings.satnav = after.settings.satnav;
    return before.level == after.level && before.stops == after.stops && settings == after.settings;
}

} // namespace

LiveFleet::LiveFleet() : m_speed(defaultSpeed)
{
    m_ticker.setInterval(tick);
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_sinceAdvance.start();
    m_sinceFigures.start();
    connect(&m_ticker, &QTimer::timeout, this, &LiveFleet::advance);
    connect(&m_job, &BackgroundJob::failed, this, &LiveFleet::stop);
}

void LiveFleet::setBake(std::shared_ptr<const Bake> bake, const Project& project)
{
    m_project = project;
    const std::shared_ptr<const Bake> before = std::exchange(m_bake, std::move(bake));
    if (!m_run || !drivesTheSame(*before, *m_bake)) {
        restart();
        return;
    }
    order([fare = m_bake->settings.fare, oldWallet = before->settings.fare.wallet](FleetRun& run) {
        run.simulation().setTariff(fare.tariff);
        if (fare.wallet != oldWallet) {
            run.booking().setWallet(fare.wallet);
        }
    });
}

void LiveFleet::tell(const std::function<void(Booking&)>& action)
{
    order([action](FleetRun& run) { action(run.booking()); });
}

void LiveFleet::order(std::function<void(FleetRun&)> action)
{
    m_orders.push_back(std::move(action));
    m_stale = true;
    advance();
}

void LiveFleet::restart()
{
    if (!m_bake) {
        return;
    }
    std::shared_ptr<FleetRun> old = std::exchange(m_run, nullptr);
    m_orders.clear();
    m_error.clear();
    m_skipToT = 0;
    m_stepping = false;
    show({}, FleetFigures());
    m_job.start([this, bake = m_bake, project = m_project, plan = m_plan,
                 old = std::move(old)](const Progress& progress) mutable {
        // A city's fleet takes every core for a while, so the map of an edit is drawn first.
        std::this_thread::sleep_for(mapFirst + bake->graph->edges.size() * mapFirstPerEdge);
        old.reset();
        return [this, run = std::make_shared<FleetRun>(bake, project, plan, progress)] {
            m_run = run;
            m_stale = true;
            m_sinceAdvance.restart();
            advance();
        };
    });
}

void LiveFleet::skipTo(double t)
{
    m_skipToT = t;
    advance();
}

void LiveFleet::step()
{
    if (!m_run) {
        return;
    }
    setPlaying(false);
    m_stepping = true;
    const double stepS = m_bake->settings.fleet.stepS;
    // The slack keeps float error in a sum of steps from costing or adding a tick.
    constexpr double slack = 1e-6;
    skipTo((std::floor(std::max(m_frame.t, m_skipToT) / stepS + 2 * slack) + 1 - slack) * stepS);
}

void LiveFleet::setTrails(bool trails)
{
    m_trails = trails;
    m_stale = true;
    advance();
    emit trailsChanged();
}

void LiveFleet::wantRecording(bool wanted)
{
    if (std::exchange(m_recordingWanted, wanted) != wanted) {
        m_stale = true;
        advance();
    }
}

void LiveFleet::watch(VehicleId cab)
{
    if (cab != m_watched) {
        m_watched = cab;
        m_stale = true;
        advance();
    }
}

void LiveFleet::advance()
{
    const bool skipping = m_frame.t < m_skipToT;
    if (!m_run || m_job.running() || !(m_playing || skipping || m_stale)) {
        return;
    }
    const double elapsedS =
        std::clamp(static_cast<double>(m_sinceAdvance.restart()) / 1000, 1e-3, longestFrameS);
    const double playedS = m_playing ? elapsedS * speeds.at(static_cast<std::size_t>(m_speed)) : 0;
    const double until = std::max(m_skipToT, m_frame.t + playedS);
    const bool withFigures = m_stale || !m_playing || m_sinceFigures.hasExpired(figuresEveryMs);
    m_stale = false;
    m_job.start([this, run = m_run, until, withFigures, watched = m_watched, trails = m_trails,
                 recorded = m_recordingWanted,
                 orders = std::exchange(m_orders, {})](const Progress& progress) {
        for (const auto& action : orders) {
            action(*run);
        }
        run->advanceTo(until, slice, progress);
        auto figures = withFigures ? std::optional(run->figures(recorded)) : std::nullopt;
        return [this, until, frame = run->frame(watched, trails), figures = std::move(figures)] {
            show(frame, figures);
            if (m_stale || m_frame.t < std::max(until, m_skipToT)) {
                advance();
            }
        };
    });
}

void LiveFleet::show(FleetFrame frame, std::optional<FleetFigures> figures)
{
    m_frame = std::move(frame);
    if (figures) {
        m_figures = std::move(*figures);
        m_sinceFigures.restart();
        emit figuresChanged();
    }
    emit frameChanged();
}

void LiveFleet::stop(const QString& error)
{
    m_run.reset();
    m_error = capitalised(error);
    setPlaying(false);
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

void LiveFleet::setPlaying(bool playing)
{
    if (playing == m_playing) {
        return;
    }
    m_playing = playing;
    if (playing) {
        m_stepping = false;
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    m_stale = true;
    m_sinceAdvance.restart();
    advance();
    emit playingChanged();
}

QStringList LiveFleet::speedNames()
{
    QStringList names;
    for (const double speed : speeds) {
        names.append(speed == flatOut ? tr("Max") : QString::number(speed) + QStringLiteral("×"));
    }
    return names;
}

void LiveFleet::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, static_cast<int>(speeds.size()) - 1);
    emit speedChanged();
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
