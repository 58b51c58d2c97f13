// Unpacks, off the GUI thread, what the map shows at the playhead.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/runs/fleet_run.h"
#include "app/editor/runs/shown_run.h"

namespace kerbside::editor {

/// What is under review. Either run may be null.
struct Reviewed {
    ShownRunPtr first;
    ShownRunPtr second;
    /// Of the first run.
    VehicleId vehicle;

    /// Added to the second run's times, so that the two start together.
    double shiftS() const
    {
        return first && second ? first->report.span.fromT - second->report.span.fromT : 0;
    }
    /// The second run's vehicle of the same name.
    VehicleId twin() const;
};

/// Where a vehicle was, against where it believed it was.
struct Whereabouts {
    Sample sample;
    LaneReading reading;
};

struct Moment {
    /// Its cabs are only those that are there, so they are not in order of id.
    FleetFrame frame;
    std::vector<Sample> ghosts;
    /// The chosen vehicle, where it is there, and the seconds on either side.
    std::optional<Whereabouts> chosen;
    std::vector<Whereabouts> trail;
};

class Moments : public QObject {
    Q_OBJECT

public:
    Moments();

    /// While one is being found, only the latest that is asked for is kept.
    void find(const Reviewed& reviewed, double t);
    /// Drops the moment and any that is on its way, since their ids are those of another run.
    void forget();
    const Moment& now() const { return m_now; }
    bool busy() const { return m_job.running(); }

signals:
    void found();

private:
    struct Replays;

    void startNext();

    std::optional<std::pair<Reviewed, double>> m_next;
    Moment m_now;
    /// Only the worker thread looks inside it.
    std::shared_ptr<Replays> m_replays;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
