// A source whose past is a recording, which is unpacked off the GUI thread.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/runs/run_source.h"
#include "app/editor/runs/shown_run.h"
#include "app/storage/run/replay.h"

#include <QtQml/qqmlregistration.h>

#include <optional>
#include <vector>

namespace kerbside::editor {

/// Where a vehicle was, against where it believed it was.
struct Whereabouts {
    Sample sample;
    LaneReading reading;
};

/// What was unpacked for the last seek.
struct Moment {
    FleetFrame frame;
    /// The watched vehicle, where it is there, and the seconds on either side.
    std::optional<Whereabouts> watched;
    std::vector<Whereabouts> trail;
};

class RecordedRun : public kerbside::editor::RunSource {
    Q_OBJECT
    QML_ANONYMOUS

public:
    RecordedRun();

    /// Null where there is none.
    const ShownRunPtr& run() const { return m_run; }
    const Moment& moment() const { return m_moment; }

    TimeSpan span() const override { return m_run ? m_run->report.span : TimeSpan(); }
    double clockZero() const override { return m_run ? m_run->report.clockZero() : 0; }
    /// While one moment is being unpacked, only the latest that is asked for is kept.
    void seek(double t) override;
    const FleetFrame& soughtFrame() const override { return m_moment.frame; }
    void watch(VehicleId vehicle) override;

signals:
    /// `different` is false where the same run has only grown, or been reviewed again.
    void runChanged(bool different);

protected:
    void setRun(ShownRunPtr run, bool different);
    VehicleId watched() const { return m_watched; }
    bool unpacking() const { return m_unpacking.running(); }

private:
    void unpackNext();

    ShownRunPtr m_run;
    VehicleId m_watched;
    std::optional<double> m_nextT;
    Moment m_moment;
    /// Only the worker thread looks inside it.
    std::shared_ptr<Replay> m_replay;
    BackgroundJob m_unpacking;
};

} // namespace kerbside::editor
