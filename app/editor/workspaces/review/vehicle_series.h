// The charts of the chosen vehicle and of its twin, gathered from the samples off the GUI thread.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/workspaces/review/reviewed.h"

namespace kerbside::editor {

class VehicleSeries : public QObject {
    Q_OBJECT

public:
    VehicleSeries();

    /// Another vehicle, or another run.
    void restart(const Reviewed& reviewed);
    /// The same, where the live run has grown. Only its new samples are read.
    void extend(const Reviewed& reviewed);

    /// The vehicle's or, with none chosen or until they are gathered, the fleet's. Null without that run.
    const RunSeries* first(const Reviewed& reviewed) const;
    const RunSeries* second(const Reviewed& reviewed) const;
    bool busy() const { return m_job.running(); }

signals:
    void changed();

private:
    void startNext();

    std::optional<Reviewed> m_next;
    std::shared_ptr<const RunSeries> m_first;
    std::shared_ptr<const RunSeries> m_second;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
