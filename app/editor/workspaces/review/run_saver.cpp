#include "app/editor/workspaces/review/run_saver.h"

#include "app/editor/document/project_files.h"
#include "app/editor/workspaces/review/review_workspace.h"
#include "app/storage/run/run_file.h"
#include "app/storage/safe_file.h"
#include "core/base/input_error.h"
#include "core/report/html_report.h"
#include "core/report/report_csv.h"
#include "core/report/svg.h"
#include "core/run/trace_csv.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>

namespace kerbside::editor {
namespace {

constexpr int savedShownMs = 6000;

/// Copies of what the window shows, for a worker thread.
struct Shown {
    Reviewed reviewed;
    std::optional<RunSeries> series;
    std::optional<RunSeries> secondSeries;
    TimeSpan view;
    RunFiles files;
};

std::optional<RunSeries> copyOf(const RunSeries* series)
{
    return series != nullptr ? std::optional(*series) : std::nullopt;
}

std::string chartsPng(const Shown& shown)
{
    ChartSheet sheet{shown.reviewed.first->report, *shown.series, shown.view};
    if (shown.secondSeries) {
        sheet.second = {&*shown.secondSeries, shown.reviewed.shiftS()};
        sheet.secondTitle = shown.reviewed.second->report.facts.title;
    }
    QBuffer svg;
    svg.setData(QByteArray::fromStdString(chartsSvg(sheet)));
    QImageReader reader(&svg, "svg");
    // Sharp on a HiDPI screen, and when it is pasted into a slide.
    reader.setScaledSize(reader.size() * 2);
    QBuffer png;
    if (!reader.read().save(&png, "PNG")) {
        throw InputError("the charts cannot be drawn: " + reader.errorString().toStdString());
    }
    return png.data().toStdString();
}

std::string contentsOf(RunSaver::Kind kind, const Shown& shown, const Progress& progress)
{
    const auto play = [&](const TakeSamples& take) { shown.reviewed.first->recording.play(take, progress); };
    const RunReport& report = shown.reviewed.first->report;
    const ShownRunPtr& second = shown.reviewed.second;
    switch (kind) {
    case RunSaver::Report:
        return htmlReport(report, shown.files, play, second && second->reviewed ? &second->report : nullptr);
    case RunSaver::Charts:
        return chartsPng(shown);
    case RunSaver::Incidents:
        return incidentsCsv(report);
    case RunSaver::Edges:
        return edgesCsv(report);
    case RunSaver::Vehicles:
        return vehiclesCsv(report);
    case RunSaver::Rides:
        return ridesCsv(report);
    default:
        return seriesCsv(*shown.series);
    }
}

void write(RunSaver::Kind kind, const QString& path, Shown shown, const Progress& progress)
{
    if (!shown.reviewed.first) {
        throw InputError("there is no run to save");
    }
    const Recording& recording = shown.reviewed.first->recording;
    if (kind == RunSaver::Run) {
        saveRun(path, recording, shown.reviewed.first->report.incidents, progress);
        return;
    }
    SafeFile file(path);
    if (kind == RunSaver::Samples) {
        const VehicleTypes types = vehicleTypes(recording.bake->settings);
        file.write(traceHeader);
        recording.play(
            [&](std::span<const Sample> samples) {
                file.write(traceRows(samples, recording.bake->level->frame, recording.facts.names, types));
            },
            progress);
    } else {
        if (!shown.reviewed.first->reviewed) {
            shown.reviewed.first =
                std::make_shared<ShownRun>(ShownRun{recording, reviewRecording(recording, progress)});
            shown.series = shown.series->vehicle ? shown.series : shown.reviewed.first->report.series;
        }
        file.write(contentsOf(kind, shown, progress));
    }
    progress.throwIfCancelled();
    file.commit();
}

} // namespace

QString RunSaver::suffixOf(int kind) const
{
    return QStringList{"kerbrun", "html", "png"}.value(kind, "csv");
}

QString RunSaver::completed(int kind, const QString& typed) const
{
    const QString name = QDir::fromNativeSeparators(typed.trimmed());
    const QDir folder(m_folder.isEmpty() ? m_files.folder().toLocalFile() : m_folder);
    return folder.absoluteFilePath(QFileInfo(name).suffix().isEmpty() ? name + "." + suffixOf(kind) : name);
}

QString RunSaver::suggestedPath(int kind) const
{
    const QString run =
        m_workspace.live() ? tr("run") : QFileInfo(m_workspace.first()->title()).completeBaseName();
    const QStringList endings{"",          "",       "-charts", "-incidents", "-edges",
                              "-vehicles", "-rides", "-charts", "-samples"};
    return QDir::toNativeSeparators(completed(kind, run + endings.value(kind) + "." + suffixOf(kind)));
}

bool RunSaver::wouldReplace(int kind, const QString& typed) const
{
    return QFileInfo::exists(completed(kind, typed));
}

void RunSaver::save(int kind, const QString& typed)
{
    const QString path = completed(kind, typed);
    const Reviewed& reviewed = m_workspace.reviewed();
    const Shown shown{
        reviewed,
        copyOf(m_workspace.series().first(reviewed)),
        copyOf(m_workspace.series().second(reviewed)),
        m_workspace.playhead()->view(),
        {m_files.commandInputs(), m_workspace.first()->path().toStdString(), m_files.modified()}};
    OutputGuard guard = m_files.outputGuard();
    for (const RunSlot* slot : {m_workspace.first(), m_workspace.second()}) {
        guard.protect(slot->path(), "the run being reviewed");
    }
    showSaved({});
    m_job.start(tr("Saving"), [this, kind, path, shown, guard](const Progress& progress) mutable {
        guard.claim(path);
        const Progress saving{[&](std::string_view, double fraction) { progress.report("Saving", fraction); },
                              progress.isCancelled};
        write(static_cast<Kind>(kind), path, shown, saving);
        return [this, path] {
            m_folder = QFileInfo(path).path();
            showSaved(QFileInfo(path).fileName());
            QTimer::singleShot(savedShownMs, this, [this] { showSaved({}); });
        };
    });
}

void RunSaver::showSaved(const QString& name)
{
    m_saved = name;
    emit savedChanged();
}

} // namespace kerbside::editor
