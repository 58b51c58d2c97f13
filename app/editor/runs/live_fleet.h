// The simulated fleet as a source of runs. It is built when it is first wanted, and runs on a worker thread.
#pragma once

#include "app/editor/runs/fleet_run.h"
#include "app/editor/runs/recorded_run.h"

#include <QElapsedTimer>

#include <functional>
#include <set>

namespace kerbside::editor {

class LiveFleet : public kerbside::editor::RecordedRun {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString error READ error NOTIFY figuresChanged)
    Q_PROPERTY(QString clock READ clock NOTIFY figuresChanged)
    Q_PROPERTY(QString tally READ tally NOTIFY figuresChanged)
    Q_PROPERTY(int cabs READ cabs WRITE setCabs NOTIFY planChanged)
    Q_PROPERTY(int seed READ seed WRITE setSeed NOTIFY planChanged)
    Q_PROPERTY(bool trails READ trails WRITE setTrails NOTIFY trailsChanged)

public:
    LiveFleet();

    /// A run belongs to one bake, so this restarts it, unless nothing that a vehicle reads has changed.
    void setTown(const TownPtr& town);
    Q_INVOKABLE void restart();
    /// Runs on to the end of the next tick.
    Q_INVOKABLE void step();
    /// Runs on to a time as fast as possible, whether or not it is playing.
    void skipTo(double t);
    /// Does something as the player, on the worker thread, before the next frame.
    void tell(const std::function<void(Booking&)>& action);

    /// While any panel that shows the fleet is on screen, a simulation is kept ready though nothing plays.
    void setShownBy(const QObject* panel, bool shown);
    /// Keeps `run()` up to date, which costs too much when nothing shows it.
    void wantRecording(bool wanted);

    TownPtr town() const override { return m_town; }
    void seek(double t) override;
    void watch(VehicleId vehicle) override;
    const FleetFrame* liveFrame() const override { return &m_frame; }
    void runOn(double seconds) override;
    void rest() override;

    /// The fleet as it is now, wherever the playhead is.
    const FleetFrame& frame() const { return m_frame; }
    const FleetFigures& figures() const { return m_figures; }
    bool busy() const { return m_job.running() || unpacking(); }
    /// A simulation has been built.
    bool ready() const { return m_simulation != nullptr; }

    QString error() const { return m_error; }
    QString clock() const;
    /// "3 rides done", or nothing before the run starts.
    QString tally() const;
    int cabs() const { return static_cast<int>(m_plan.cabs); }
    void setCabs(int cabs);
    int seed() const { return static_cast<int>(m_plan.seed); }
    void setSeed(int seed);
    bool trails() const { return m_trails; }
    void setTrails(bool trails);

signals:
    void figuresChanged();
    void planChanged();
    void trailsChanged();

private:
    using Order = std::function<void(FleetRun&, const Progress&)>;

    bool hasWork() const;
    void refresh();
    void startNextJob();
    void build();
    void advance();
    void show(FleetFrame frame, std::optional<FleetFigures> figures);
    void fail(const QString& error);

    TownPtr m_town;
    FleetPlan m_plan;
    /// Only the worker thread looks inside it.
    std::shared_ptr<FleetRun> m_simulation;
    std::vector<Order> m_orders;
    std::set<const QObject*> m_shownBy;
    FleetFrame m_frame;
    FleetFigures m_figures;
    QString m_error;
    bool m_trails = true;
    bool m_recordingWanted = false;
    /// The clock shows parts of a second.
    bool m_stepping = false;
    /// The time that play has asked for since the last job began.
    double m_owedS = 0;
    double m_skipToT = 0;
    /// Something changed that the next frame and figures must show, even when paused.
    bool m_stale = false;
    QElapsedTimer m_sinceFigures;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
