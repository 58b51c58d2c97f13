#include "app/editor/runs/run_slot.h"

#include "app/editor/base/wording.h"
#include "app/storage/run/run_file.h"
#include "core/base/text.h"
#include "importers/logs/game_log.h"

namespace kerbside::editor {
namespace {

bool readsLogsAlike(const Bake& one, const Bake& other)
{
    return one.graph == other.graph && one.stops == other.stops && one.settings.log == other.settings.log &&
           one.settings.review == other.settings.review;
}

} // namespace

RunSlot::RunSlot()
{
    connect(&m_job, &ShownJob::failed, this, [this] {
        if (m_wanted == m_shownPath) {
            m_asRead.reset();
            show(nullptr, true);
        }
    });
    connect(&m_job, &ShownJob::cancelled, this, [this] {
        if (m_wanted != m_shownPath || m_wanted.isEmpty()) {
            m_watch.stop();
        }
        m_wanted = m_shownPath;
        m_wantsRunFile = m_asRead != nullptr;
        emit changed();
    });
    connect(&m_watch, &LogWatch::stateChanged, this, [this] {
        m_job.abandon();
        emit changed();
    });
    connect(&m_watch, &LogWatch::grew, this, &RunSlot::showGrown);
    connect(&m_watch, &LogWatch::failed, this, &RunSlot::refuseLog);
}

void RunSlot::open(const QString& path)
{
    m_watch.stop();
    m_isMisaligned = false;
    m_wanted = path;
    m_wantsRunFile = isRunFile(path);
    if (m_town) {
        m_wantsRunFile ? readFile() : readLog();
    }
    emit changed();
}

void RunSlot::close()
{
    m_watch.stop();
    m_asRead.reset();
    show(nullptr, run() != nullptr);
    m_job.cancel();
}

void RunSlot::setTown(const TownPtr& town)
{
    const TownPtr before = std::exchange(m_town, town);
    if (town == before || m_wanted.isEmpty()) {
        return;
    }
    if (!before) {
        open(m_wanted);
    } else if (!m_wantsRunFile && !readsLogsAlike(*before->bake, *town->bake)) {
        grows() ? m_watch.followAgain(town) : readLog();
    } else if (m_asRead && m_wanted == m_shownPath &&
               withReviewSettings(m_asRead->recording.bake, town->project.settings)->settings !=
                   withReviewSettings(m_asRead->recording.bake, before->project.settings)->settings) {
        review();
    }
    compareTowns();
}

void RunSlot::readFile()
{
    m_job.start(tr("Reading"), [this, path = m_wanted](const Progress& progress) {
        const auto run =
            std::make_shared<ShownRun>(ShownRun{.recording = readRun(path, progress), .reviewed = false});
        const Recording& recording = run->recording;
        run->report = {recording.bake, recording.facts, recording.span(), recording.incidents};
        run->town = townOf(recording.bake);
        // It can be played while it is reviewed, which for a long run takes far longer than reading it.
        return [this, run] {
            m_asRead = run;
            show(run, true);
            review();
        };
    });
}

void RunSlot::review()
{
    m_job.start(tr("Reviewing"), [this, asRead = m_asRead, town = m_town](const Progress& progress) {
        const auto run =
            std::make_shared<ShownRun>(ShownRun{.recording = asRead->recording, .town = asRead->town});
        run->recording.bake = withReviewSettings(run->recording.bake, town->project.settings);
        run->report = reviewRecording(run->recording, progress);
        return [this, run] { show(run, false); };
    });
}

void RunSlot::readLog()
{
    m_watch.watch(m_wanted, m_town);
    m_job.start(tr("Reading"),
                [this, path = m_wanted, town = m_town](const Progress& progress) -> BackgroundJob::Delivery {
                    try {
                        const auto run = std::make_shared<ShownRun>(ShownRun{
                            .recording = recordLog(path.toStdString(), town->bake, progress), .town = town});
                        run->report = reviewRecording(run->recording, progress);
                        return [this, run] { showGrown(run, false); };
                    } catch (const MisalignedLog& error) {
                        return
                            [this, message = QString::fromUtf8(error.what())] { refuseLog(message, true); };
                    }
                });
}

void RunSlot::showGrown(const ShownRunPtr& grown, bool isNewRun)
{
    m_asRead.reset();
    m_isMisaligned = false;
    m_job.showError({});
    show(grown, isNewRun || m_wanted != m_shownPath);
}

void RunSlot::refuseLog(const QString& message, bool isMisaligned)
{
    m_isMisaligned = isMisaligned;
    m_job.showError(message);
    if (m_wanted == m_shownPath && !grows()) {
        show(nullptr, true);
    }
    emit changed();
}

void RunSlot::show(ShownRunPtr shown, bool different)
{
    m_shownPath = shown ? m_wanted : QString();
    if (different) {
        m_differences.clear();
        compareTowns();
    }
    setRun(std::move(shown), different);
    emit townChanged();
    emit changed();
}

void RunSlot::compareTowns()
{
    if (!m_asRead) {
        m_comparing.cancel();
        return;
    }
    m_comparing.start([this, ranOn = m_asRead->recording.bake, open = m_town->bake](const Progress&) {
        return [this, text = asText(joined(runDifferences(*ranOn, *open), " "))] {
            m_differences = text;
            emit changed();
        };
    });
}

QString RunSlot::alignment() const
{
    return run() ? asText(run()->report.facts.alignment) : QString();
}

bool RunSlot::canAlign() const
{
    return m_isMisaligned || (!alignment().isEmpty() && !run()->report.facts.isAligned);
}

QString RunSlot::title() const
{
    return run() ? asText(run()->report.facts.title) : QString();
}

} // namespace kerbside::editor
