#include "app/editor/runs/log_watch.h"

#include "app/editor/runs/followed_log.h"

#include <QFileInfo>

namespace kerbside::editor {
namespace {

constexpr int lookEveryMs = 100;
/// Longer than the gap between the rows of a game that logs once a second.
constexpr qint64 quietAfterMs = 1500;

} // namespace

LogWatch::LogWatch()
{
    m_timer.setInterval(lookEveryMs);
    connect(&m_timer, &QTimer::timeout, this, &LogWatch::look);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { emit failed(message, false); });
}

void LogWatch::watch(const QString& path, const TownPtr& town)
{
    stop();
    m_path = path;
    m_town = town;
    m_seen = stamp();
    m_timer.start();
}

void LogWatch::followAgain(const TownPtr& town)
{
    m_town = town;
    m_log = std::make_shared<FollowedLog>(m_path.toStdString(), town);
    m_repeats = true;
    catchUp();
}

void LogWatch::stop()
{
    m_timer.stop();
    m_job.cancel();
    m_log.reset();
    m_isQuiet = false;
    m_repeats = false;
}

LogWatch::Stamp LogWatch::stamp() const
{
    const QFileInfo file(m_path);
    return {file.size(), file.lastModified()};
}

void LogWatch::look()
{
    if (m_job.running()) {
        return;
    }
    if (const Stamp now = stamp(); now != m_seen && now.second.isValid()) {
        const bool wasBusy = follows() && !m_isQuiet;
        m_seen = now;
        m_isQuiet = false;
        m_sinceChange.start();
        m_log = m_log ? m_log : std::make_shared<FollowedLog>(m_path.toStdString(), m_town);
        catchUp();
        if (!wasBusy) {
            emit stateChanged();
        }
    } else if (follows() && !m_isQuiet && m_sinceChange.hasExpired(quietAfterMs)) {
        m_isQuiet = true;
        catchUp();
        emit stateChanged();
    }
}

void LogWatch::catchUp()
{
    m_job.start(
        [this, log = m_log, isQuiet = m_isQuiet](const Progress& progress) -> BackgroundJob::Delivery {
            try {
                return [this, news = log->catchUp(isQuiet, progress)] {
                    if (news.run) {
                        emit grew(news.run, news.isNewRun && !std::exchange(m_repeats, false));
                    }
                };
            } catch (const MisalignedLog& error) {
                return [this, message = QString::fromUtf8(error.what())] { emit failed(message, true); };
            }
        });
}

} // namespace kerbside::editor
