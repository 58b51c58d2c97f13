#include "app/editor/workspaces/fleet/study_bench.h"

#include "app/editor/base/setting_names.h"
#include "core/fleet/same_run.h"

namespace kerbside::editor {

StudyBench::StudyBench(Document& document, QString introduction)
    : m_document(document), m_introduction(std::move(introduction)), m_note(m_introduction)
{
    connect(&document, &Document::townChanged, this, [this] {
        if (m_town && !stillHolds(*m_town->bake, *m_document.town()->bake)) {
            outdated();
        }
    });
    connect(&document, &Document::opened, this, [this] { discard(m_introduction); });
    connect(&m_job, &BackgroundJob::ended, this, &StudyBench::changed);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& why) { say(sentence(why.toStdString())); });
    connect(&m_job, &BackgroundJob::progressed, this, [this](const QString& step, double fraction) {
        m_progress = fraction;
        catchUp();
        say(step + QStringLiteral("…"));
    });
}

void StudyBench::start()
{
    if (!m_document.hasTown()) {
        return;
    }
    clear();
    m_town = m_document.town();
    m_progress = 0;
    m_job.start(work());
    say(tr("Starting…"));
}

void StudyBench::cancel()
{
    m_job.cancel();
    say(m_introduction);
}

void StudyBench::say(const QString& note)
{
    m_note = note;
    emit changed();
}

void StudyBench::discard(const QString& why)
{
    m_job.cancel();
    m_town.reset();
    clear();
    say(why);
}

void StudyBench::outdated()
{
    discard(tr("The town or its demand has changed. Run it again."));
}

bool StudyBench::stillHolds(const Bake& before, const Bake& after) const
{
    return fleetRunsTheSame(before, after);
}

} // namespace kerbside::editor
