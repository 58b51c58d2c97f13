// Anything that the playhead can play: the simulation, a file, a stress run.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/runs/fleet_frame.h"
#include "core/report/time_series.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace kerbside::editor {

/// Where the playhead is in a run, and which part of the run its timeline shows.
struct PlayPosition {
    double t = 0;
    /// It is at the newest moment of a run that goes on as it is played.
    bool live = false;
    TimeSpan whole;
    TimeSpan view;
    TimeSpan loop;
    bool looping = false;
    /// It plays on at the end of a run that `grows`.
    bool keepsUp = false;
};

/// A source has no clock of its own. It may answer at once or from a worker thread, and signals either way.
class RunSource : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    /// What the ids in its frames refer to. Null until there is one.
    virtual TownPtr town() const = 0;
    /// The times that `seek` can go to.
    virtual TimeSpan span() const = 0;
    /// The time at which the run's clock reads zero.
    virtual double clockZero() const { return 0; }

    /// Asks for the frame at a time. `soughtFrameChanged` follows.
    virtual void seek(double t) = 0;
    virtual const FleetFrame& soughtFrame() const = 0;
    /// Frames are to carry the details of this vehicle, if any.
    virtual void watch(VehicleId /*vehicle*/) {}

    /// Its span grows by itself, as a game's log does, and cannot be paused.
    virtual bool grows() const { return false; }
    /// The newest moment of a run that goes on as it is played. Null for any other.
    virtual const FleetFrame* liveFrame() const { return nullptr; }
    /// While it is played live, each tick asks it to go on by this long, which may be for ever.
    virtual void runOn(double /*seconds*/) {}
    /// Live play has been paused.
    virtual void rest() {}

    /// Kept for the playhead while that is on another source.
    std::optional<PlayPosition> leftAt;

signals:
    void townChanged();
    void spanChanged();
    void soughtFrameChanged();
    void liveFrameChanged();
    /// It holds a different run now.
    void restarted();
    /// It was asked to run on, and cannot.
    void halted();

protected:
    void announceRestart()
    {
        leftAt.reset();
        emit restarted();
    }
};

} // namespace kerbside::editor
