// One failed stress run, as a source for the playhead.
#pragma once

#include "app/editor/base/path.h"
#include "app/editor/document/document.h"
#include "app/editor/drawing/mesh.h"
#include "app/editor/runs/run_source.h"
#include "app/editor/scene/view.h"
#include "core/stress/stress.h"

namespace kerbside::editor {

class StressRun : public kerbside::editor::RunSource {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool loaded READ loaded NOTIFY loadedChanged)
    /// "4.2 s · 12 mph · waypoint 5.1 m away".
    Q_PROPERTY(QString readout MEMBER m_readout NOTIFY readoutChanged)

public:
    explicit StressRun(const Document& document);

    /// Drives the run again in the background.
    void load(const std::shared_ptr<const Bake>& bake, const StressFailure& failure);
    void clear();
    bool busy() const { return m_job.running(); }
    bool loaded() const { return !m_replay.samples.empty(); }

    TownPtr town() const override { return m_document.town(); }
    TimeSpan span() const override { return {0, loaded() ? m_replay.samples.back().t : 0}; }
    void seek(double t) override;
    const FleetFrame& soughtFrame() const override { return m_frame; }

    /// Around the track as far as where it went wrong.
    Box area() const;
    void draw(const View& view, Colour accent, Mesh& mesh) const;

signals:
    void loadedChanged();
    void readoutChanged();

private:
    const Document& m_document;
    std::shared_ptr<const Bake> m_bake;
    StressFailure m_failure;
    StressReplay m_replay;
    Path m_track;
    /// The index of the sample that was last sought.
    std::size_t m_step = 0;
    FleetFrame m_frame;
    QString m_readout;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
