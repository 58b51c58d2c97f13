#include "app/editor/workspaces/fares/exporter.h"

#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "app/editor/document/project_files.h"
#include "app/storage/export_folder.h"
#include "app/storage/export_inputs.h"
#include "core/base/text.h"

#include <QDir>

namespace kerbside::editor {
namespace {

/// For an add-on or plug-in, the engine's project that `start` is in. Otherwise, or in none, it is empty.
QString gameProjectAround(const QString& start, const QString& target)
{
    if (target != "godot-addon" && target != "unreal-plugin") {
        return {};
    }
    const QString projectFile = target == "godot-addon" ? "project.godot" : "*.uproject";
    QDir folder(QDir(start).absolutePath());
    while (folder.entryList({projectFile}, QDir::Files).isEmpty()) {
        if (!folder.cdUp()) {
            return {};
        }
    }
    return folder.path();
}

} // namespace

Exporter::Exporter(Document& document) : m_document(document)
{
    connect(&document, &Document::projectChanged, this, &Exporter::settingsChanged);
    connect(&document, &Document::saved, this, [this] {
        if (onSave()) {
            repeat();
        }
    });
    connect(&document, &Document::townChanged, this, &Exporter::settingsChanged);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& why) { say(tr("Nothing was exported. %1").arg(why), true); });
    connect(
        &m_job, &BackgroundJob::ended, this,
        [this] {
            if (std::exchange(m_again, false)) {
                repeat();
            }
        },
        Qt::QueuedConnection);
}

QString Exporter::folder() const
{
    const SettingValues& values = m_document.project().settings;
    const auto found = values.find("export.folder");
    return found == values.end() ? QString() : asText(found->second);
}

QString Exporter::portable(const QString& folder) const
{
    if (m_document.files()->path().isEmpty() || QDir::isRelativePath(folder)) {
        return folder;
    }
    const QString within = QDir(m_document.folder()).relativeFilePath(folder);
    return within.section('/', 0, 0) == ".." ? folder : QDir::cleanPath("./" + within);
}

bool Exporter::onSave() const
{
    return m_document.hasTown() && m_document.town()->bake->settings.exports.onSave;
}

void Exporter::toggleOnSave()
{
    m_document.apply(tr("Export on save"), [this](Project& project, const Bake&) {
        project.settings["export.onSave"] = onSave() ? "false" : "true";
    });
}

void Exporter::chooseList(const QString& key, const QUrl& file)
{
    m_document.apply(tr("Set %1").arg(key), [&](Project& project, const Bake&) {
        project.settings[key.toStdString()] = ProjectFiles::pathOf(file).toStdString();
    });
}

QString Exporter::suggestedFolder(const QString& target) const
{
    const SettingValues& values = m_document.project().settings;
    const auto last = values.find("export.target");
    const bool again = canRepeat() && last != values.end() && asText(last->second) == target;
    QString suggested = again ? folder() : gameProjectAround(m_document.folder(), target);
    if (suggested.isEmpty()) {
        suggested = "kerbside-" + target;
    }
    return QDir::toNativeSeparators(QDir(m_document.folder()).absoluteFilePath(suggested));
}

void Exporter::exportTo(const QString& target, const QString& folder)
{
    m_document.apply(tr("Choose the export"), [&](Project& project, const Bake&) {
        project.settings["export.target"] = target.toStdString();
        project.settings["export.folder"] =
            portable(QDir::fromNativeSeparators(folder.trimmed())).toStdString();
    });
    repeat();
}

void Exporter::repeat()
{
    m_again = busy();
    if (!canRepeat() || m_again) {
        return;
    }
    const QString base = m_document.folder();
    const QString path = QDir(base).filePath(folder());
    m_job.start([this, base, path, shown = m_document.town()->bake, guard = m_document.files()->outputGuard(),
                 project = m_document.project()](const Progress& progress) {
        // The map's bake may lag behind the project.
        const std::shared_ptr<const Bake> fresh = bake(shown->source, project, shown.get(), progress);
        const Export made = makeExport(*fresh, project, readExportInputs(fresh->settings, base), progress);
        progress.throwIfCancelled();
        writeExport(path, made, guard, progress);
        QStringList lines{
            tr("Exported %1 to %2")
                .arg(asText(counted(made.files.size(), "file")), QDir::toNativeSeparators(path))};
        for (const std::string& warning : made.warnings) {
            lines.append(sentence(warning));
        }
        return [this, lines] { say(lines.join('\n'), false); };
    });
    say(tr("Exporting…"), false);
}

void Exporter::say(const QString& report, bool failed)
{
    m_report = report;
    m_failed = failed;
    emit reported();
}

} // namespace kerbside::editor
