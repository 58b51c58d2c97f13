#include "app/editor/runs/playhead.h"

#include "core/report/run_report.h"

#include <algorithm>
#include <array>
#include <limits>

namespace kerbside::editor {
namespace {

constexpr double flatOut = std::numeric_limits<double>::infinity();
constexpr std::array<double, 10> speeds{0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 100, flatOut};
constexpr int realTime = 3;
/// Ten times real time: a ride in a game town takes some two minutes from request to kerb.
constexpr int usualLiveSpeed = 6;
constexpr int tickMs = 16;
/// A longer gap between ticks is a stall of the machine, and is not made up for.
constexpr double longestTickS = 0.5;
constexpr double shortestTickS = 0.001;
/// How far the playhead keeps behind the end of a log that grows in real time.
constexpr double usualLagS = 0.25;
constexpr double shortestViewS = 2;
constexpr double shortestLoopS = 0.2;

} // namespace

Playhead::Playhead(RunSource& source)
    : m_source(&source), m_liveSpeed(usualLiveSpeed), m_replaySpeed(realTime)
{
    m_ticker.setInterval(tickMs);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Playhead::advance);
    connect(this, &Playhead::viewChanged, this, &Playhead::moved);
    listen();
    takePosition();
}

void Playhead::setSource(RunSource& source)
{
    if (&source == m_source) {
        return;
    }
    m_source->leftAt = m_at;
    play(0);
    m_source->disconnect(this);
    m_source = &source;
    listen();
    takePosition();
    emit sourceChanged();
}

void Playhead::listen()
{
    connect(m_source, &RunSource::restarted, this, &Playhead::takePosition);
    connect(m_source, &RunSource::spanChanged, this, &Playhead::takeSpan);
    connect(m_source, &RunSource::liveFrameChanged, this, &Playhead::takeLiveFrame);
    connect(m_source, &RunSource::soughtFrameChanged, this, &Playhead::frameChanged);
    connect(m_source, &RunSource::townChanged, this, &Playhead::townChanged);
    connect(m_source, &RunSource::halted, this, [this] { play(0); });
}

void Playhead::takePosition()
{
    // A live fleet that is restarted plays on.
    if (!live()) {
        play(0);
    }
    m_at = m_source->leftAt.value_or(PlayPosition{
        .t = m_source->span().fromT, .live = m_source->liveFrame() != nullptr, .keepsUp = m_source->grows()});
    takeSpan();
    if (keepsUp()) {
        keepUp();
    }
    emit speedNamesChanged();
    emit playChanged();
    emit frameChanged();
}

void Playhead::takeSpan()
{
    const bool fitted = m_at.view == m_at.whole;
    m_at.whole = m_source->span();
    m_at.whole.toT = std::max(m_at.whole.toT, m_at.whole.fromT + m_leastLengthS);
    m_at.t = live() ? m_source->liveFrame()->t : std::clamp(m_at.t, m_at.whole.fromT, m_at.whole.toT);
    m_source->seek(m_at.t);
    setView(fitted ? m_at.whole : m_at.view);
}

void Playhead::takeLiveFrame()
{
    if (live()) {
        moveTo(m_source->liveFrame()->t);
        emit frameChanged();
    }
}

void Playhead::watch(VehicleId vehicle)
{
    m_source->watch(vehicle);
    m_source->seek(m_at.t);
}

void Playhead::setLeastLength(double seconds)
{
    if (std::exchange(m_leastLengthS, seconds) != seconds) {
        takeSpan();
    }
}

void Playhead::setLive(bool live)
{
    if (live == m_at.live) {
        return;
    }
    play(0);
    m_at.live = live;
    takeLiveFrame();
    emit speedNamesChanged();
    emit playChanged();
}

void Playhead::moveTo(double t)
{
    // The span of a live run is gathered less often than its frames, so the live moment may lie beyond it.
    const double within = std::clamp(t, m_at.whole.fromT, m_at.whole.toT);
    m_at.t = live() ? t : within;
    m_source->seek(m_at.t);
    if (!m_at.view.holds(within)) {
        // Turns the page, leaving most of it ahead of the way that the playhead is going.
        setView(m_at.view.shifted(within - timeAt(within < m_at.view.fromT ? 0.8 : 0.2)));
    }
    emit moved();
}

void Playhead::seek(double t)
{
    if (keepsUp()) {
        play(0);
    }
    setLive(false);
    moveTo(t);
}

void Playhead::toEnd()
{
    if (m_source->liveFrame() != nullptr) {
        setLive(true);
    } else if (m_source->grows()) {
        keepUp();
    } else {
        seek(m_at.whole.toT);
    }
}

double Playhead::placeOf(double t) const
{
    return m_at.view.seconds() > 0 ? (t - m_at.view.fromT) / m_at.view.seconds() : 0;
}

void Playhead::scrubTo(double place)
{
    play(0);
    seek(std::clamp(timeAt(place), m_at.view.fromT, m_at.view.toT));
}

void Playhead::step(double seconds)
{
    play(0);
    seek(m_at.t + seconds);
}

void Playhead::play(int direction)
{
    if (direction == m_direction) {
        return;
    }
    m_at.keepsUp = false;
    if (direction > 0 && m_source->grows() && m_at.t >= m_source->span().toT) {
        keepUp();
        return;
    }
    if (direction < 0 || (direction > 0 && !live())) {
        const TimeSpan within = m_at.looping ? m_at.loop : m_at.whole;
        const double start = direction > 0 ? within.fromT : within.toT;
        const double end = direction > 0 ? within.toT : within.fromT;
        seek(within.holds(m_at.t) && m_at.t != end ? m_at.t : start);
    }
    m_direction = direction;
    if (playing()) {
        m_sinceTick.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    emit playChanged();
    if (live()) {
        playing() ? advance() : m_source->rest();
    }
}

void Playhead::keepUp()
{
    m_at.keepsUp = true;
    m_direction = 1;
    m_pace = 1;
    m_sinceTick.start();
    m_ticker.start();
    moveTo(m_source->span().toT - usualLagS);
    emit playChanged();
}

/// A log grows in bursts. The playhead's speed follows its distance from the end smoothly, which hides them.
void Playhead::chaseTheEnd(double tickS)
{
    constexpr double smoothingS = 0.12;
    constexpr double longestLagS = 0.8;
    const double endT = m_source->span().toT;
    m_pace = mix(m_pace, (endT - m_at.t) / usualLagS, std::min(tickS / smoothingS, 1.0));
    if (m_at.t != endT) {
        moveTo(std::clamp(m_at.t + m_pace * tickS + 1e-4, endT - longestLagS, endT));
    }
}

void Playhead::advance()
{
    const double tickS =
        std::clamp(static_cast<double>(m_sinceTick.restart()) / 1000, shortestTickS, longestTickS);
    const double playedS = rate() * tickS;
    if (keepsUp()) {
        chaseTheEnd(tickS);
        return;
    }
    if (live()) {
        m_source->runOn(playedS);
        return;
    }
    const double t = m_at.t + m_direction * playedS;
    if (m_at.looping && m_at.loop.holds(m_at.t) && !m_at.loop.holds(t)) {
        moveTo(m_direction > 0 ? m_at.loop.fromT : m_at.loop.toT);
        return;
    }
    moveTo(t);
    if (!m_at.whole.holds(t)) {
        play(0);
    }
    if (t > m_at.whole.toT) {
        toEnd();
    }
}

void Playhead::loopBetween(double one, double other)
{
    setLoop({timeAt(std::min(one, other)), timeAt(std::max(one, other))});
}

void Playhead::startLoopHere()
{
    setLoop({m_at.t, m_at.looping && m_at.loop.toT > m_at.t ? m_at.loop.toT : m_at.whole.toT});
}

void Playhead::endLoopHere()
{
    setLoop({m_at.looping && m_at.loop.fromT < m_at.t ? m_at.loop.fromT : m_at.whole.fromT, m_at.t});
}

void Playhead::setLooping(bool looping)
{
    if (looping) {
        const double aroundS = m_at.view.seconds() / 20;
        setLoop(m_at.loop.seconds() >= shortestLoopS ? m_at.loop
                                                     : TimeSpan{m_at.t - aroundS, m_at.t + aroundS});
    } else {
        m_at.looping = false;
        emit viewChanged();
    }
}

void Playhead::setLoop(TimeSpan loop)
{
    m_at.loop = {std::max(loop.fromT, m_at.whole.fromT), std::min(loop.toT, m_at.whole.toT)};
    m_at.looping = m_at.loop.seconds() >= shortestLoopS;
    emit viewChanged();
}

void Playhead::zoomAt(double place, double factor)
{
    const double seconds = std::max(m_at.view.seconds() / factor, shortestViewS);
    const double fromT = timeAt(place) - place * seconds;
    setView({fromT, fromT + seconds});
}

void Playhead::panBy(double places)
{
    if (m_at.view != m_at.whole) {
        setView(m_at.view.shifted(places * m_at.view.seconds()));
    }
}

void Playhead::setView(TimeSpan view)
{
    if (view.seconds() >= m_at.whole.seconds()) {
        m_at.view = m_at.whole;
    } else {
        m_at.view = view.shifted(std::max(m_at.whole.fromT - view.fromT, 0.0) -
                                 std::max(view.toT - m_at.whole.toT, 0.0));
    }
    emit viewChanged();
}

QString Playhead::clock() const
{
    return QString::fromStdString(clockFace(m_at.t - clockZero(), 1));
}

QString Playhead::length() const
{
    return QString::fromStdString(clockFace(m_at.whole.toT - clockZero()));
}

QStringList Playhead::speedNames() const
{
    QStringList names;
    for (const double speed : speeds) {
        if (speed != flatOut) {
            names.append(QString::number(speed) + QStringLiteral("×"));
        } else if (live()) {
            names.append(tr("Max"));
        }
    }
    return names;
}

void Playhead::setSpeed(int speed)
{
    (live() ? m_liveSpeed : m_replaySpeed) = std::clamp(speed, 0, static_cast<int>(speedNames().size()) - 1);
    emit playChanged();
}

double Playhead::rate() const
{
    return speeds.at(static_cast<std::size_t>(speed()));
}

void Playhead::setRate(double rate)
{
    setSpeed(static_cast<int>(std::ranges::upper_bound(speeds, rate) - speeds.begin()) - 1);
}

double Playhead::viewStart() const
{
    return m_at.whole.seconds() > 0 ? (m_at.view.fromT - m_at.whole.fromT) / m_at.whole.seconds() : 0;
}

double Playhead::viewShare() const
{
    return m_at.whole.seconds() > 0 ? m_at.view.seconds() / m_at.whole.seconds() : 1;
}

} // namespace kerbside::editor
