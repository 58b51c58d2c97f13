// The fleet that the window plays: its plan, its clock and the latest that the worker thread has shown of it.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/runs/fleet_run.h"

#include <QElapsedTimer>
#include <QStringList>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace kerbside::editor {

class LiveFleet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(QString error READ error NOTIFY figuresChanged)
    Q_PROPERTY(QString clock READ clock NOTIFY figuresChanged)
    Q_PROPERTY(QString tally READ tally NOTIFY figuresChanged)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged)
    Q_PROPERTY(QStringList speedNames READ speedNames CONSTANT)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(int cabs READ cabs WRITE setCabs NOTIFY planChanged)
    Q_PROPERTY(int seed READ seed WRITE setSeed NOTIFY planChanged)
    Q_PROPERTY(bool trails READ trails WRITE setTrails NOTIFY trailsChanged)

public:
    LiveFleet();

    /// A run belongs to one bake, so this restarts it, unless nothing that a cab drives by has changed.
    void setBake(std::shared_ptr<const Bake> bake, const Project& project);
    Q_INVOKABLE void restart();
    /// Pauses, and runs on to the end of the next tick.
    Q_INVOKABLE void step();
    /// Runs on to a time as fast as possible, whether or not it is playing.
    void skipTo(double t);
    /// Frames carry this cab's path ahead.
    void watch(VehicleId cab);
    /// Figures carry the whole run so far, which costs too much to gather when nothing shows it.
    void wantRecording(bool wanted);
    /// Does something as the player, on the worker thread, before the next frame.
    void tell(const std::function<void(Booking&)>& action);

    const FleetFrame& frame() const { return m_frame; }
    const FleetFigures& figures() const { return m_figures; }
    bool busy() const { return m_job.running(); }

    bool ready() const { return m_run != nullptr; }
    QString error() const { return m_error; }
    QString clock() const;
    /// "3 rides done", or nothing before the run starts.
    QString tally() const;
    bool playing() const { return m_playing; }
    void setPlaying(bool playing);
    static QStringList speedNames();
    /// An index into `speedNames`.
    int speed() const { return m_speed; }
    void setSpeed(int speed);
    int cabs() const { return static_cast<int>(m_plan.cabs); }
    void setCabs(int cabs);
    int seed() const { return static_cast<int>(m_plan.seed); }
    void setSeed(int seed);
    bool trails() const { return m_trails; }
    void setTrails(bool trails);

signals:
    void frameChanged();
    void figuresChanged();
    void playingChanged();
    void speedChanged();
    void planChanged();
    void trailsChanged();

private:
    void order(std::function<void(FleetRun&)> action);
    void advance();
    void show(FleetFrame frame, std::optional<FleetFigures> figures);
    void stop(const QString& error);

    std::shared_ptr<const Bake> m_bake;
    Project m_project;
    FleetPlan m_plan;
    /// Only the worker thread looks inside it.
    std::shared_ptr<FleetRun> m_run;
    std::vector<std::function<void(FleetRun&)>> m_orders;
    FleetFrame m_frame;
    FleetFigures m_figures;
    VehicleId m_watched;
    QString m_error;
    bool m_playing = false;
    bool m_trails = true;
    bool m_recordingWanted = false;
    /// The clock shows parts of a second.
    bool m_stepping = false;
    int m_speed;
    double m_skipToT = 0;
    /// Something changed that the next frame and figures must show, even when paused.
    bool m_stale = false;
    QElapsedTimer m_sinceAdvance;
    QElapsedTimer m_sinceFigures;
    QTimer m_ticker;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
