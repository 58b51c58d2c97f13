// Moves the view: at once under a drag, and in a short glide for everything else.
#pragma once

#include "app/editor/scene/view.h"

#include <QObject>
#include <QVariantAnimation>
#include <QtQml/qqmlregistration.h>

namespace kerbside::editor {

class Camera : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(MapCamera)
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(double scaleBarPx READ scaleBarPx NOTIFY moved)
    Q_PROPERTY(QString scaleBarText READ scaleBarText NOTIFY moved)

public:
    Camera();

    const View& view() const { return m_view; }
    bool gliding() const { return m_glide.state() == QAbstractAnimation::Running; }
    void resize(Vec2 sizePx);
    /// What `fit` shows, and what the view cannot stray far from.
    void setTownBounds(const Box& bounds) { m_town = bounds; }

    Q_INVOKABLE void fit();
    void fitAtOnce();
    Q_INVOKABLE void zoomIn();
    Q_INVOKABLE void zoomOut();
    /// Keeps the spot under `screen` where it is.
    void zoomAt(Vec2 screen, double factor);
    /// Moves the map with the hand.
    void drag(Vec2 byPx);
    void glideBy(Vec2 byPx);
    /// Frames an area, coming no closer than shows a street's lanes and doors.
    void show(const Box& area);
    /// Keeps a moving spot in the middle, without ending a glide.
    void track(Vec2 spot);
    /// Turns the map about its middle until this direction on the ground is up.
    void turnTo(Vec2 up);

    double scaleBarPx() const { return scaleBarM() * m_view.pxPerM; }
    QString scaleBarText() const;

signals:
    void moved();
    /// The view was sent somewhere else, as opposed to zoomed or tracking.
    void steered();

private:
    View framing(const Box& area) const;
    View limited(View view) const;
    const View& heading() const { return gliding() ? m_to : m_view; }
    double scaleBarM() const;
    void jumpTo(const View& view);
    void glideTo(const View& view, int milliseconds);
    void glideStep(double fraction);

    View m_view;
    View m_from;
    View m_to;
    Box m_town = Box::around({}, 100);
    /// The whole town is in view, and stays so when the map is resized.
    bool m_fitted = true;
    QVariantAnimation m_glide;
};

} // namespace kerbside::editor
