// The window's one clock: which run it plays, the moment in it, the loop, and the part that timelines show.
#pragma once

#include "app/editor/runs/run_source.h"

#include <QElapsedTimer>
#include <QStringList>
#include <QTimer>
#include <QtQml/qqmlregistration.h>
#include <algorithm>

namespace kerbside::editor {

/// QML gives and gets times as places across the view, from 0 at its left to 1 at its right.
class Playhead : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(double place READ place NOTIFY moved)
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    Q_PROPERTY(QString length READ length NOTIFY viewChanged)
    Q_PROPERTY(bool live READ live NOTIFY playChanged)
    Q_PROPERTY(bool keepsUp READ keepsUp NOTIFY playChanged)
    Q_PROPERTY(bool playing READ playing NOTIFY playChanged)
    Q_PROPERTY(int direction READ direction NOTIFY playChanged)
    Q_PROPERTY(QStringList speedNames READ speedNames NOTIFY speedNamesChanged)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY playChanged)
    Q_PROPERTY(bool looping READ looping WRITE setLooping NOTIFY viewChanged)
    Q_PROPERTY(double loopFrom READ loopFrom NOTIFY viewChanged)
    Q_PROPERTY(double loopTo READ loopTo NOTIFY viewChanged)
    Q_PROPERTY(double viewStart READ viewStart NOTIFY viewChanged)
    Q_PROPERTY(double viewShare READ viewShare NOTIFY viewChanged)

public:
    /// A source must outlive its time on the playhead.
    explicit Playhead(RunSource& source);

    /// Pauses, and goes to where it last was in that source.
    void setSource(RunSource& source);
    RunSource& source() const { return *m_source; }
    /// The vehicles at the playhead.
    const FleetFrame& frame() const { return live() ? *m_source->liveFrame() : m_source->soughtFrame(); }
    /// Has frames carry this vehicle's details.
    void watch(VehicleId vehicle);
    /// Lets it go on past the source's end, as far as the end of a longer run that is played beside it.
    void setLeastLength(double seconds);

    /// Leaves the live moment for the past.
    void seek(double t);

    double t() const { return m_at.t; }
    bool live() const { return m_at.live; }
    /// It stays with the newest moment of a game's log, until it is paused or moved.
    bool keepsUp() const { return m_at.keepsUp; }
    TimeSpan whole() const { return m_at.whole; }
    TimeSpan view() const { return m_at.view; }
    double clockZero() const { return m_source->clockZero(); }
    double timeAt(double place) const { return m_at.view.fromT + place * m_at.view.seconds(); }
    double placeOf(double t) const;

    Q_INVOKABLE void scrubTo(double place);
    Q_INVOKABLE void step(double seconds);
    Q_INVOKABLE void toStart() { seek(m_at.whole.fromT); }
    /// In a run that is still growing, that is the live moment.
    Q_INVOKABLE void toEnd();
    /// 1 forwards, -1 backwards, 0 to pause. From the far end it starts again.
    Q_INVOKABLE void play(int direction);
    Q_INVOKABLE void playOrPause() { play(playing() ? 0 : 1); }

    /// Between two places, in either order.
    Q_INVOKABLE void loopBetween(double one, double other);
    Q_INVOKABLE void startLoopHere();
    Q_INVOKABLE void endLoopHere();

    /// Keeps the time at `place` where it is.
    Q_INVOKABLE void zoomAt(double place, double factor);
    Q_INVOKABLE void panBy(double places);
    Q_INVOKABLE void fit() { setView(m_at.whole); }

    double place() const { return placeOf(std::min(m_at.t, m_at.whole.toT)); }
    QString clock() const;
    QString length() const;
    int direction() const { return m_direction; }
    bool playing() const { return m_direction != 0; }
    /// Live play has a speed of its own, and only it can go as fast as the machine allows.
    QStringList speedNames() const;
    /// An index into `speedNames`.
    int speed() const { return live() ? m_liveSpeed : m_replaySpeed; }
    void setSpeed(int speed);
    /// The speed as a multiple of real time. Setting it takes the fastest that is no faster.
    double rate() const;
    void setRate(double rate);
    bool looping() const { return m_at.looping; }
    /// With no loop yet, makes one around the playhead.
    void setLooping(bool looping);
    double loopFrom() const { return placeOf(m_at.loop.fromT); }
    double loopTo() const { return placeOf(m_at.loop.toT); }
    /// As fractions of the whole run.
    double viewStart() const;
    double viewShare() const;

signals:
    void moved();
    void viewChanged();
    void playChanged();
    void speedNamesChanged();
    void sourceChanged();
    /// These two pass on what the source says.
    void frameChanged();
    void townChanged();

private:
    void listen();
    void takePosition();
    void takeSpan();
    void takeLiveFrame();
    void setLive(bool live);
    void moveTo(double t);
    void keepUp();
    void advance();
    void chaseTheEnd(double tickS);
    void setLoop(TimeSpan loop);
    void setView(TimeSpan view);

    RunSource* m_source;
    PlayPosition m_at;
    double m_leastLengthS = 0;
    int m_direction = 0;
    /// While it keeps up, in seconds of the run for each real one.
    double m_pace = 1;
    int m_liveSpeed;
    int m_replaySpeed;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace kerbside::editor
