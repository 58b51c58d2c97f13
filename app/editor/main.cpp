// The `kerbside` program: reads its arguments and its input, then opens the window.
#include "app/editor/canvas/map_view.h"
#include "app/editor/editor_window.h"
#include "app/editor/importing/import_preview.h"
#include "app/editor/workspaces/review/review_workspace.h"
#include "app/storage/run/run_file.h"
#include "core/base/input_error.h"

#include <QCommandLineParser>
#include <QFile>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QSaveFile>

#include <algorithm>
#include <iostream>

using namespace kerbside;
using namespace kerbside::editor;

namespace {

constexpr int unusableInput = 2;
/// Long enough for a screenshot's charts to have something in them.
constexpr double screenshotRunS = 20 * 60;
constexpr int settleCheckMs = 30;

struct Request {
    SavedWork saved;
    Work work;
    std::shared_ptr<const Level> level;
    /// The project's level has moved, so the window opens and offers to locate it.
    bool locatable = false;
    /// An index into `Editor::workspaceNames`.
    int workspace = 0;
    std::optional<QString> screenshot;
    /// The second is compared with the first.
    QStringList runs;
};

int refuse(const std::string& message)
{
    std::cerr << "kerbside: " << message << '\n';
    return unusableInput;
}

/// "map, fares, fleet or review".
QString workspaceChoices()
{
    QStringList names = Editor::workspaceNames();
    const QString last = names.takeLast();
    return names.join(", ") + " or " + last;
}

int workspaceNamed(const QString& name)
{
    const qsizetype index = Editor::workspaceNames().indexOf(name);
    if (index < 0) {
        throw InputError("--workspace cannot be \"" + name.toStdString() + "\": expected " +
                         workspaceChoices().toStdString());
    }
    return static_cast<int>(index);
}

Project projectWith(Project project, const QStringList& assignments)
{
    for (const QString& assignment : assignments) {
        if (!assignment.contains('=')) {
            throw InputError("--set cannot be \"" + assignment.toStdString() + "\": expected KEY=VALUE");
        }
        project.settings[assignment.section('=', 0, 0).trimmed().toStdString()] =
            assignment.section('=', 1).toStdString();
    }
    return project;
}

QStringList checkedRuns(const QStringList& paths)
{
    if (paths.size() > 2) {
        throw InputError("at most two runs can be open at once");
    }
    for (const QString& path : paths) {
        if (!QFile::exists(path)) {
            throw InputError(path.toStdString(), "", "cannot be read: there is no such file");
        }
    }
    return paths;
}

void openRuns(ReviewWorkspace& workspace, const Request& request)
{
    for (qsizetype index = 0; index < request.runs.size(); ++index) {
        RunSlot* slot = index == 0 ? workspace.first() : workspace.second();
        slot->open(request.runs[index]);
        // With someone at the window, it stays open, so that a log's settings can be put right.
        if (request.screenshot) {
            QObject::connect(slot->job(), &ShownJob::failed, slot,
                             [slot] { QCoreApplication::exit(refuse(slot->job()->error().toStdString())); });
        }
    }
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Needs no display, so that help and bad input are answered anywhere. Exits after help or the version.
Request readRequest(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Opens a town, bakes its lanes and stops, and drives a fleet over it.");
    parser.addPositionalArgument("INPUT", "A project, level files or a run. The default is the sample town.",
                                 "[INPUT...]");
    parser.addOptions({{{"h", "help"}, "Show this help."},
                       {{"v", "version"}, "Show the version."},
                       {"workspace", "Start in " + workspaceChoices() + ".", "NAME", "map"},
                       {"run", "Review a run file or a log. A second is compared with it.", "RUN"},
                       {"screenshot", "Save the window once it has settled, then exit.", "PNG"},
                       {"set", "Change a setting. May be repeated.", "KEY=VALUE"}});
    if (!parser.parse(QCoreApplication::arguments())) {
        throw InputError(parser.errorText().toStdString());
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    Request request;
    // A desktop hands over a run file as it does any other.
    QStringList inputs;
    QStringList runs = parser.values("run");
    for (const QString& path : parser.positionalArguments()) {
        (isRunFile(path) ? runs : inputs).append(path);
    }
    request.runs = checkedRuns(runs);
    const bool reviews = !request.runs.isEmpty() && !parser.isSet("workspace");
    request.workspace = workspaceNamed(reviews ? "review" : parser.value("workspace"));

    if (parser.isSet("screenshot")) {
        request.screenshot = parser.value("screenshot");
    }
    request.saved = openWork(inputs.isEmpty() ? Document::samplePaths() : inputs);
    request.work = {request.saved.work.levels, projectWith(request.saved.work.project, parser.values("set"))};
    request.locatable =
        !request.screenshot && hasDisplay() && !request.saved.path.isEmpty() &&
        !std::ranges::all_of(request.work.levels, [](const QString& level) { return QFile::exists(level); });
    if (!request.locatable) {
        request.level = readLevels(request.work);
        resolveSettings(*request.level, request.work.project);
    }
    return request;
}

int saveScreenshot(QQuickWindow& window, const QString& path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !window.grabWindow().save(&file, "PNG") || !file.commit()) {
        return refuse(path.toStdString() + ": cannot be written: " + file.errorString().toStdString());
    }
    return 0;
}

int runWindow(const Request& request)
{
    EditorWindow window;
    Editor& editor = window.editor();
    Document& document = *editor.document();
    editor.setFrontIndex(request.workspace);
    document.open(request.saved, request.work, request.level);
    openRuns(editor.workspace<ReviewWorkspace>(), request);

    // A project has had its chance to answer.
    if (!request.screenshot && request.saved.path.isEmpty()) {
        QObject::connect(&document, &Document::opened, editor.importing(), &ImportPreview::showIfOddlySized,
                         Qt::SingleShotConnection);
    }

    // A level that reads but does not bake is as unusable here as one that does not read.
    QObject untilBaked;
    if (!request.locatable) {
        QObject::connect(&document, &Document::errorChanged, &untilBaked,
                         [&document] { QCoreApplication::exit(refuse(document.error().toStdString())); });
    }
    QObject::connect(&document, &Document::statusChanged, &untilBaked, [&] {
        if (!document.busy()) {
            document.disconnect(&untilBaked);
        }
    });

    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (!document.hasTown() || !window.settled()) {
            return;
        }
        // Only a workspace that shows the fleet has had a simulation built.
        const bool needsRun = editor.fleet()->ready() && editor.scene()->playhead()->live();
        if (needsRun && editor.fleet()->frame().t < screenshotRunS) {
            editor.fleet()->skipTo(screenshotRunS);
        } else {
            watch.stop();
            QCoreApplication::exit(saveScreenshot(window.window(), *request.screenshot));
        }
    });
    if (request.screenshot) {
        // Wherever the pointer happens to rest, it must not show in the picture.
        window.map().setAcceptHoverEvents(false);
        watch.start(settleCheckMs);
    }
    return QGuiApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    try {
        QCoreApplication::setOrganizationName("Kerbside");
        QCoreApplication::setApplicationName("kerbside");
        QCoreApplication::setApplicationVersion(KERBSIDE_VERSION);
        const Request request = readRequest(argc, argv);
        if (!hasDisplay()) {
            return refuse("there is no display; use kerbside-cli, or run this under xvfb-run");
        }
        const QGuiApplication application(argc, argv);
        return runWindow(request);
    } catch (const std::exception& error) {
        return refuse(error.what());
    }
}
