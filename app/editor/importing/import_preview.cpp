#include "app/editor/importing/import_preview.h"

#include "app/editor/base/wording.h"
#include "app/editor/document/own_files.h"
#include "app/editor/document/project_files.h"
#include "app/editor/importing/mapping_rules.h"
#include "core/base/input_error.h"
#include "core/project/setting_list.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>

namespace kerbside::editor {
namespace {

QStringList pathsOf(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls) {
        paths.append(ProjectFiles::pathOf(url));
    }
    return paths;
}

} // namespace

ImportPreview::ImportPreview(Document& document) : m_document(document)
{
    connect(&m_job, &BackgroundJob::ended, this, &ImportPreview::changed);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& error) { show({.error = error}); });
    m_map.view = [this](Vec2 sizePx) {
        const Box area = m_trial.bake ? levelBounds(*m_trial.bake->level).grown(5) : Box::around({}, 1);
        return View{area.centre(), 0.9 * std::min(sizePx.x / area.size().x, sizePx.y / area.size().y),
                    sizePx};
    };
    m_map.draw = [this](const View& view, Mesh& mesh) { m_trial.draw(view, mesh); };
}

void ImportPreview::openUrls(const QList<QUrl>& urls)
{
    const QStringList paths = pathsOf(urls);
    if (std::ranges::any_of(paths, isProjectFile)) {
        close();
        m_document.openUrls(urls);
    } else if (!paths.isEmpty()) {
        bring(paths, false);
    }
}

void ImportPreview::addUrls(const QList<QUrl>& urls)
{
    bring(pathsOf(urls), m_document.hasTown());
}

void ImportPreview::paste()
{
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    if (copied != nullptr && copied->hasUrls() && std::ranges::all_of(copied->urls(), &QUrl::isLocalFile)) {
        openUrls(copied->urls());
    } else if (copied == nullptr || copied->text().trimmed().isEmpty()) {
        m_document.setError(
            tr("There is no text to paste. Select actors in Unreal, or cells in a spreadsheet, "
               "and copy them first."));
    } else {
        try {
            m_pasted.append(keepPasted(copied->text()));
            bring({m_pasted.back()},
                  m_document.hasTown() && m_document.work().levels != Document::samplePaths());
        } catch (const InputError& error) {
            m_document.setError(
                tr("The pasted text cannot be kept. %1").arg(QString::fromUtf8(error.what())));
        }
    }
}

void ImportPreview::review()
{
    if (m_document.hasTown()) {
        bring({}, true);
    }
}

void ImportPreview::showIfOddlySized()
{
    if (isOddlySized(m_document.town()->level())) {
        review();
    }
}

void ImportPreview::bring(const QStringList& paths, bool joins)
{
    if (!std::exchange(m_shown, true)) {
        m_joins = joins;
    }
    m_brought += paths;
    retry();
}

void ImportPreview::setJoins(bool joins)
{
    m_joins = joins;
    m_removed.clear();
    retry();
}

void ImportPreview::removeFile(const QString& path)
{
    if (m_brought.removeAll(path) == 0) {
        m_removed.append(path);
    }
    retry();
}

Work ImportPreview::proposed() const
{
    Work work = m_joins ? m_document.work() : Work();
    work.levels.removeIf([this](const QString& level) { return m_removed.contains(level); });
    for (const QString& path : m_brought) {
        const auto same = [&path](const QString& level) {
            return QFileInfo(level).absoluteFilePath() == QFileInfo(path).absoluteFilePath();
        };
        if (std::ranges::none_of(work.levels, same)) {
            work.levels.append(path);
        }
    }
    for (const auto& [key, value] : m_choices) {
        // A level may have a driving side of its own, so the default one is a choice too.
        if (key.starts_with("import.") && value == settingWithKey(key)->defaultValue) {
            work.project.settings.erase(key);
        } else {
            work.project.settings[key] = value;
        }
    }
    return work;
}

void ImportPreview::set(const QString& key, const QString& value)
{
    try {
        Settings scratch = defaultSettings();
        applySetting(scratch, key.toStdString(), value.toStdString());
        const SettingSpec& spec = *settingWithKey(key.toStdString());
        m_choices[spec.key] = spec.read(scratch);
        retry();
    } catch (const InputError& error) {
        m_refusal = QString::fromUtf8(error.what());
        emit changed();
    }
}

void ImportPreview::mapColumn(const QString& heading, const QString& choice)
{
    set("import.columns", withColumn(valueOf("import.columns"), heading, choice));
}

void ImportPreview::mapTag(const QString& pattern, const QString& choice)
{
    set("import.tags", withTag(valueOf("import.tags"), pattern, choice));
}

void ImportPreview::retry()
{
    m_refusal.clear();
    m_job.start([this, work = proposed(), previous = m_trial](const Progress& progress) {
        return [this, trial = tryImport(work, previous, progress)] { show(trial); };
    });
    emit changed();
}

void ImportPreview::show(TrialImport trial)
{
    m_trial = std::move(trial);
    m_counts.show(m_trial.counts());
    m_notes.show(m_trial.notes());
    emit m_map.changed();
    emit tried();
}

void ImportPreview::accept()
{
    if (!acceptable()) {
        return;
    }
    const Work work = proposed();
    if (!m_joins) {
        // The files are read afresh, since they may have changed while the preview was up.
        m_document.files()->guard([this, work] {
            m_document.open({.work = {work.levels}}, work);
            close();
        });
        return;
    }
    const QString name = m_brought.size() == 1 ? tr("Add %1").arg(QFileInfo(m_brought[0]).fileName())
                                               : tr("Change the import");
    m_document.applyWork(name, work);
    close();
}

void ImportPreview::cancel()
{
    for (const QString& path : m_pasted) {
        // The same text pasted twice in a second has one file, which the open town may be using.
        if (!m_document.work().levels.contains(path)) {
            QFile::remove(path);
        }
    }
    close();
}

void ImportPreview::close()
{
    m_job.cancel();
    m_shown = false;
    m_brought.clear();
    m_pasted.clear();
    m_removed.clear();
    m_choices.clear();
    m_refusal.clear();
    show({});
    emit changed();
}

QString ImportPreview::valueOf(const std::string& key) const
{
    const SettingSpec& spec = *settingWithKey(key);
    if (const SettingValues values = proposed().project.settings; values.contains(key)) {
        return asText(values.at(key));
    }
    return asText(m_trial.bake && !key.starts_with("import.") ? spec.read(m_trial.bake->settings)
                                                              : spec.defaultValue);
}

QVariantMap ImportPreview::settings() const
{
    QVariantMap all;
    for (const auto& [key, applies] :
         {std::pair("import.frame", m_trial.takes(&Survey::File::takesFrame)),
          std::pair("import.unitM", m_trial.takes(&Survey::File::takesUnit)),
          std::pair("import.paths", m_trial.takes(&Survey::File::takesPaths)),
          std::pair("import.tags", m_trial.takes(&Survey::File::takesPaths)),
          std::pair("import.columns", !m_trial.survey.columns.empty()), std::pair("import.encoding", true),
          std::pair("rules.driveOn", true)}) {
        const SettingSpec& spec = *settingWithKey(key);
        QStringList choices;
        for (const std::string& choice : spec.choices) {
            choices.append(asText(choice));
        }
        all[key] = QVariantMap{
            {"value", valueOf(key)}, {"help", asText(spec.help)}, {"choices", choices}, {"applies", applies}};
    }
    return all;
}

QVariantList ImportPreview::files() const
{
    QVariantList all;
    for (const QString& path : m_shown ? proposed().levels : QStringList()) {
        const auto file = m_trial.survey.files.find(path.toStdString());
        all.append(QVariantMap{
            {"name", QFileInfo(path).fileName()},
            {"path", path},
            {"format", file == m_trial.survey.files.end() ? QString() : asText(file->second.format)}});
    }
    return all;
}

QVariantList ImportPreview::columns() const
{
    return columnRows(m_trial.survey, valueOf("import.columns"));
}

QVariantList ImportPreview::tags() const
{
    return tagRows(m_trial.survey, valueOf("import.tags"));
}

} // namespace kerbside::editor
