#include "app/editor/runs/playhead.h"

#include "core/report/run_report.h"

#include <algorithm>
#include <array>

namespace kerbside::editor {
namespace {

constexpr std::array<double, 9> speeds{0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 100};
constexpr int realTime = 3;
constexpr int tickMs = 16;
/// A longer gap between ticks is a stall of the machine, and is not made up for.
constexpr double longestTickS = 0.5;
constexpr double shortestViewS = 2;
constexpr double shortestLoopS = 0.2;

} // namespace

Playhead::Playhead() : m_speed(realTime)
{
    m_ticker.setInterval(tickMs);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Playhead::advance);
    connect(this, &Playhead::viewChanged, this, &Playhead::moved);
}

void Playhead::reset(TimeSpan whole, double clockZero)
{
    play(0);
    m_whole = m_view = whole;
    m_loop = {};
    m_looping = false;
    m_clockZero = clockZero;
    m_t = whole.fromT;
    emit viewChanged();
}

void Playhead::setWhole(TimeSpan whole)
{
    const bool fitted = m_view == m_whole;
    m_whole = whole;
    m_t = std::clamp(m_t, whole.fromT, whole.toT);
    setView(fitted ? whole : m_view);
}

void Playhead::track(double t)
{
    m_t = std::clamp(t, m_whole.fromT, m_whole.toT);
    if (!m_view.holds(m_t)) {
        // Turns the page, leaving most of it ahead of the way that the playhead is going.
        setView(m_view.shifted(m_t - timeAt(m_t < m_view.fromT ? 0.8 : 0.2)));
    }
    emit moved();
}

void Playhead::seek(double t)
{
    emit taken();
    track(t);
}

double Playhead::placeOf(double t) const
{
    return m_view.seconds() > 0 ? (t - m_view.fromT) / m_view.seconds() : 0;
}

void Playhead::scrubTo(double place)
{
    play(0);
    seek(std::clamp(timeAt(place), m_view.fromT, m_view.toT));
}

void Playhead::step(double seconds)
{
    play(0);
    seek(m_t + seconds);
}

void Playhead::play(int direction)
{
    if (direction == m_direction) {
        return;
    }
    m_direction = direction;
    if (direction == 0) {
        m_ticker.stop();
    } else {
        const TimeSpan within = m_looping ? m_loop : m_whole;
        const double start = direction > 0 ? within.fromT : within.toT;
        const double end = direction > 0 ? within.toT : within.fromT;
        seek(within.holds(m_t) && m_t != end ? m_t : start);
        m_sinceTick.start();
        m_ticker.start();
    }
    emit playChanged();
}

void Playhead::advance()
{
    const double elapsedS = std::min(static_cast<double>(m_sinceTick.restart()) / 1000, longestTickS);
    const double t = m_t + m_direction * elapsedS * speeds.at(static_cast<std::size_t>(m_speed));
    if (m_looping && m_loop.holds(m_t) && !m_loop.holds(t)) {
        track(m_direction > 0 ? m_loop.fromT : m_loop.toT);
        return;
    }
    track(t);
    if (!m_whole.holds(t)) {
        play(0);
    }
    if (t > m_whole.toT) {
        emit ranOut();
    }
}

void Playhead::loopBetween(double one, double other)
{
    setLoop({timeAt(std::min(one, other)), timeAt(std::max(one, other))});
}

void Playhead::startLoopHere()
{
    setLoop({m_t, m_looping && m_loop.toT > m_t ? m_loop.toT : m_whole.toT});
}

void Playhead::endLoopHere()
{
    setLoop({m_looping && m_loop.fromT < m_t ? m_loop.fromT : m_whole.fromT, m_t});
}

void Playhead::setLooping(bool looping)
{
    if (looping) {
        const double aroundS = m_view.seconds() / 20;
        setLoop(m_loop.seconds() >= shortestLoopS ? m_loop : TimeSpan{m_t - aroundS, m_t + aroundS});
    } else {
        m_looping = false;
        emit viewChanged();
    }
}

void Playhead::setLoop(TimeSpan loop)
{
    m_loop = {std::max(loop.fromT, m_whole.fromT), std::min(loop.toT, m_whole.toT)};
    m_looping = m_loop.seconds() >= shortestLoopS;
    emit viewChanged();
}

void Playhead::zoomAt(double place, double factor)
{
    const double seconds = std::max(m_view.seconds() / factor, shortestViewS);
    const double fromT = timeAt(place) - place * seconds;
    setView({fromT, fromT + seconds});
}

void Playhead::panBy(double places)
{
    if (m_view != m_whole) {
        setView(m_view.shifted(places * m_view.seconds()));
    }
}

void Playhead::setView(TimeSpan view)
{
    if (view.seconds() >= m_whole.seconds()) {
        m_view = m_whole;
    } else {
        m_view =
            view.shifted(std::max(m_whole.fromT - view.fromT, 0.0) - std::max(view.toT - m_whole.toT, 0.0));
    }
    emit viewChanged();
}

QString Playhead::clock() const
{
    return QString::fromStdString(clockFace(m_t - m_clockZero, 1));
}

QString Playhead::length() const
{
    return QString::fromStdString(clockFace(m_whole.toT - m_clockZero));
}

QStringList Playhead::speedNames()
{
    QStringList names;
    for (const double speed : speeds) {
        names.append(QString::number(speed) + QStringLiteral("×"));
    }
    return names;
}

void Playhead::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, static_cast<int>(speeds.size()) - 1);
    emit playChanged();
}

double Playhead::viewStart() const
{
    return m_whole.seconds() > 0 ? (m_view.fromT - m_whole.fromT) / m_whole.seconds() : 0;
}

double Playhead::viewShare() const
{
    return m_whole.seconds() > 0 ? m_view.seconds() / m_whole.seconds() : 1;
}

} // namespace kerbside::editor
