// The moment under review, the loop, and the part of the run that the timeline and every chart show.
#pragma once

#include "core/report/time_series.h"

#include <QElapsedTimer>
#include <QStringList>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace kerbside::editor {

/// QML gives and gets times as places across the view, from 0 at its left to 1 at its right.
class Playhead : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Review workspace owns it")
    Q_PROPERTY(double place READ place NOTIFY moved)
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    Q_PROPERTY(QString length READ length NOTIFY viewChanged)
    Q_PROPERTY(int direction READ direction NOTIFY playChanged)
    Q_PROPERTY(QStringList speedNames READ speedNames CONSTANT)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY playChanged)
    Q_PROPERTY(bool looping READ looping WRITE setLooping NOTIFY viewChanged)
    Q_PROPERTY(double loopFrom READ loopFrom NOTIFY viewChanged)
    Q_PROPERTY(double loopTo READ loopTo NOTIFY viewChanged)
    Q_PROPERTY(double viewStart READ viewStart NOTIFY viewChanged)
    Q_PROPERTY(double viewShare READ viewShare NOTIFY viewChanged)

public:
    Playhead();

    /// A different run: stops at its start, with all of it in view and no loop.
    void reset(TimeSpan whole, double clockZero);
    /// The same run, grown or shrunk. A view of all of it stays one.
    void setWhole(TimeSpan whole);
    /// Keeps up with a live run, which is not a seek.
    void track(double t);
    void seek(double t);

    double t() const { return m_t; }
    TimeSpan whole() const { return m_whole; }
    TimeSpan view() const { return m_view; }
    double clockZero() const { return m_clockZero; }
    double timeAt(double place) const { return m_view.fromT + place * m_view.seconds(); }
    double placeOf(double t) const;

    Q_INVOKABLE void scrubTo(double place);
    Q_INVOKABLE void step(double seconds);
    Q_INVOKABLE void toStart() { seek(m_whole.fromT); }
    Q_INVOKABLE void toEnd() { seek(m_whole.toT); }
    /// 1 forwards, -1 backwards, 0 to pause. From the far end it starts again.
    Q_INVOKABLE void play(int direction);

    /// Between two places, in either order.
    Q_INVOKABLE void loopBetween(double one, double other);
    Q_INVOKABLE void startLoopHere();
    Q_INVOKABLE void endLoopHere();

    /// Keeps the time at `place` where it is.
    Q_INVOKABLE void zoomAt(double place, double factor);
    Q_INVOKABLE void panBy(double places);
    Q_INVOKABLE void fit() { setView(m_whole); }

    double place() const { return placeOf(m_t); }
    QString clock() const;
    QString length() const;
    int direction() const { return m_direction; }
    static QStringList speedNames();
    int speed() const { return m_speed; }
    void setSpeed(int speed);
    bool looping() const { return m_looping; }
    /// With no loop yet, makes one around the playhead.
    void setLooping(bool looping);
    double loopFrom() const { return placeOf(m_loop.fromT); }
    double loopTo() const { return placeOf(m_loop.toT); }
    /// As fractions of the whole run.
    double viewStart() const;
    double viewShare() const;

signals:
    void moved();
    void viewChanged();
    void playChanged();
    /// The designer has moved or started it. Comes before `moved`.
    void taken();
    /// It has played forwards to the end.
    void ranOut();

private:
    void advance();
    void setLoop(TimeSpan loop);
    void setView(TimeSpan view);

    TimeSpan m_whole;
    TimeSpan m_view;
    TimeSpan m_loop;
    bool m_looping = false;
    double m_clockZero = 0;
    double m_t = 0;
    int m_direction = 0;
    int m_speed;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace kerbside::editor
