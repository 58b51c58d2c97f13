// One failed stress run, played back on the map.
#pragma once

#include "app/editor/base/map_style.h"
#include "app/editor/base/path.h"
#include "app/editor/scene/view.h"
#include "app/editor/base/background_job.h"
#include "core/stress/stress.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace kerbside::editor {

class Mesh;

class StressRun : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool loaded READ loaded NOTIFY loadedChanged)
    Q_PROPERTY(double seconds READ seconds NOTIFY loadedChanged)
    Q_PROPERTY(double time READ time WRITE seek NOTIFY moved)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged)
    /// "4.2 s · 12 mph · waypoint 5.1 m away".
    Q_PROPERTY(QString readout READ readout NOTIFY moved)

public:
    StressRun();

    /// Drives the run again in the background, then plays it.
    void load(const std::shared_ptr<const Bake>& bake, const StressFailure& failure);
    void clear();
    bool busy() const { return m_job.running(); }
    /// Around the track as far as where it went wrong.
    Box area() const;
    void draw(const View& view, Colour accent, Mesh& mesh) const;

    bool loaded() const { return !m_replay.samples.empty(); }
    double seconds() const { return loaded() ? m_replay.samples.back().t : 0; }
    double time() const { return m_time; }
    void seek(double t);
    bool playing() const { return m_frames.isActive(); }
    void setPlaying(bool playing);
    QString readout() const;

signals:
    void loadedChanged();
    void moved();
    void playingChanged();

private:
    std::size_t step() const;

    std::shared_ptr<const Bake> m_bake;
    StressFailure m_failure;
    StressReplay m_replay;
    Path m_track;
    double m_time = 0;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
