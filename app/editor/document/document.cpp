#include "app/editor/document/document.h"

#include "app/editor/document/swap_edit.h"
#include "app/editor/document/wording.h"
#include "core/base/input_error.h"
#include "importers/import.h"

#include <QFileInfo>

namespace kerbside::editor {

Document::Document()
{
    for (const BackgroundJob* job : {&m_reading, &m_baking}) {
        connect(job, &BackgroundJob::ended, this, &Document::statusChanged);
        connect(job, &BackgroundJob::progressed, this, &Document::showStep);
        connect(job, &BackgroundJob::failed, this, &Document::setError);
    }
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::historyChanged);
}

Document::~Document()
{
    // The stack signals as it is destroyed.
    m_history.disconnect(this);
}

QStringList Document::samplePaths()
{
    return {QStringLiteral(":/samples/town.level.json")};
}

std::shared_ptr<const Level> Document::read(const QStringList& paths, const Progress& progress)
{
    std::vector<std::string> utf8;
    for (const QString& path : paths) {
        utf8.push_back(path.toStdString());
    }
    return std::make_shared<const Level>(importLevel(utf8, progress));
}

void Document::open(const QStringList& paths, const Project& project, std::shared_ptr<const Level> level)
{
    setError({});
    m_reading.start([this, paths, project, level = std::move(level)](const Progress& progress) {
        const TownPtr town = bakeTown(level ? level : read(paths, progress), project, nullptr, progress);
        return [this, paths, town] {
            m_baking.cancel();
            m_history.clear();
            m_paths = paths;
            m_project = town->project;
            adopt(town);
            emit projectChanged();
            emit opened();
        };
    });
    showStep(tr("Reading"), 0);
}

void Document::openUrls(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls) {
        // Qt's own file dialog may give a bare path.
        const QString bare = url.scheme().isEmpty() ? url.path() : url.toString();
        paths.append(url.isLocalFile() ? url.toLocalFile() : bare);
    }
    if (!paths.isEmpty()) {
        open(paths);
    }
}

void Document::reload()
{
    if (!m_town) {
        return;
    }
    setError({});
    m_reading.start([this, paths = m_paths, project = m_project](const Progress& progress) {
        const TownPtr town = bakeTown(read(paths, progress), project, nullptr, progress);
        return [this, town] {
            m_baking.cancel();
            adopt(town);
            if (town->project != m_project) {
                rebake();
            }
        };
    });
    showStep(tr("Reading"), 0);
}

void Document::cancel()
{
    m_reading.cancel();
    m_baking.cancel();
}

bool Document::apply(const QString& name, const std::function<void(Project&, const Bake&)>& change)
{
    if (!m_town) {
        return false;
    }
    Project changed = m_project;
    try {
        change(changed, *m_town->bake);
    } catch (const InputError& error) {
        setError(QString::fromUtf8(error.what()));
        return false;
    }
    if (changed == m_project) {
        return false;
    }
    m_history.push(new SwapProject(*this, name, std::move(changed)));
    return true;
}

void Document::changeProject(const std::function<void(Project&)>& change)
{
    change(m_project);
    emit projectChanged();
    setError({});
    rebake();
}

void Document::rebake()
{
    m_baking.start([this, previous = m_town, project = m_project](const Progress& progress) {
        const TownPtr town = bakeTown(previous->bake->source, project, previous.get(), progress);
        return [this, town] { adopt(town); };
    });
    showStep(tr("Baking"), 0);
}

void Document::adopt(const TownPtr& town)
{
    m_town = town;
    emit townChanged();
}

QString Document::title() const
{
    if (m_paths == samplePaths()) {
        return tr("Sample town");
    }
    QStringList names;
    for (const QString& path : m_paths) {
        names.append(QFileInfo(path).fileName());
    }
    return names.join(", ");
}

QString Document::credit() const
{
    return m_town ? asText(m_town->level().credit) : QString();
}

QString Document::status() const
{
    if (busy()) {
        return m_step + QStringLiteral("…");
    }
    if (!m_town) {
        return tr("No town is open");
    }
    if (m_town->project != m_project) {
        return tr("The map is out of date: press Bake");
    }
    return tr("%1 junctions  ·  %2 edges  ·  %3 of %4 addresses served  ·  baked in %5 ms")
        .arg(countText(m_town->graph().junctions.size()), countText(m_town->graph().edges.size()),
             countText(m_town->stops().served), countText(m_town->bake->addressCount()),
             numberText(m_town->bake->milliseconds(), 0));
}

void Document::showStep(const QString& step, double fraction)
{
    m_step = capitalised(step);
    m_progress = fraction;
    emit statusChanged();
}

void Document::setError(const QString& message)
{
    if (message != m_error) {
        m_error = message;
        emit errorChanged();
    }
}

} // namespace kerbside::editor
