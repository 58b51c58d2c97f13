// The `kerbside` program: reads its arguments and its input, then opens the window.
#include "app/editor/canvas/map_view.h"
#include "app/editor/editor_window.h"
#include "app/editor/importing/import_preview.h"
#include "app/editor/workspaces/review/review_workspace.h"
#include "app/storage/output_guard.h"
#include "app/storage/run/run_file.h"
#include "app/storage/safe_file.h"
#include "core/base/input_error.h"

#include <QBuffer>
#include <QCommandLineParser>
#include <QDir>
#include <QFile>
#include <QGuiApplication>
#include <QLibrary>
#include <QQuickWindow>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <thread>

using namespace kerbside;
using namespace kerbside::editor;

namespace {

constexpr int unusableInput = 2;
/// Long enough for a screenshot's charts to have something in them.
constexpr double screenshotRunS = 20 * 60;
constexpr int settleCheckMs = 30;
/// Once the window has closed: how long a file that is being written may take, and then all other work.
constexpr std::chrono::milliseconds writingPatience(2000);
constexpr std::chrono::milliseconds exitPatience(1000);

struct Request {
    SavedWork saved;
    Work work;
    std::shared_ptr<const Level> level;
    /// The window reads the level, and stays open to show what is wrong with it. That is so where nobody
    /// reads standard error, and where the project's level has moved and can be located.
    bool readsInWindow = false;
    /// Why the input cannot be opened, for the window to show.
    QString error;
    /// An index into `Editor::workspaceNames`.
    int workspace = 0;
    /// The perspective view, in place of the map.
    std::optional<Perspective::Viewpoint> view;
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
QString choices(QStringList names)
{
    const QString last = names.takeLast();
    return names.join(", ") + " or " + last;
}

int indexAmong(const QStringList& names, const std::string& option, const QString& name)
{
    const qsizetype index = names.indexOf(name);
    if (index < 0) {
        throw InputError("--" + option + " cannot be \"" + name.toStdString() + "\": expected " +
                         choices(names).toStdString());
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

/// The desktop entry passes the option. Windows gives a program that it starts no standard error.
bool startedFromDesktop(const QCommandLineParser& parser)
{
#ifdef Q_OS_WIN
    if (_fileno(stderr) < 0) {
        return true;
    }
#endif
    return parser.isSet("from-desktop");
}

/// Wine cannot compile Qt Quick's shaders for Direct3D, which is the default on Windows.
void chooseGraphicsApi()
{
#ifdef Q_OS_WIN
    if (QLibrary::resolve("ntdll", "wine_get_version") != nullptr &&
        !qEnvironmentVariableIsSet("QSG_RHI_BACKEND")) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
    }
#endif
}

void requireScreenshotPath(const Request& request, const ExportSettings& exports)
{
    if (!QFileInfo(*request.screenshot).dir().exists()) {
        throw InputError(request.screenshot->toStdString(), "", "cannot be written: there is no such folder");
    }
    OutputGuard guard(request.saved.path, request.work, exports);
    for (const QString& run : request.runs) {
        guard.protect(run, "the run being reviewed");
    }
    guard.claim(*request.screenshot);
}

Request requestFrom(const QCommandLineParser& parser, bool fromDesktop)
{
    Request request;
    // A desktop hands over a run file as it does any other.
    QStringList inputs;
    QStringList runs = parser.values("run");
    for (const QString& path : parser.positionalArguments()) {
        (isRunFile(path) ? runs : inputs).append(path);
    }
    request.runs = checkedRuns(runs);
    const bool reviews = !request.runs.isEmpty() && !parser.isSet("workspace");
    request.workspace =
        indexAmong(Editor::workspaceNames(), "workspace", reviews ? "review" : parser.value("workspace"));
    if (parser.isSet("view")) {
        request.view = static_cast<Perspective::Viewpoint>(
            indexAmong(Perspective::viewpointNames(), "view", parser.value("view")));
    }

    if (parser.isSet("screenshot")) {
        request.screenshot = parser.value("screenshot");
    }
    request.saved = openWork(inputs.isEmpty() ? Document::samplePaths() : inputs);
    request.work = {request.saved.work.levels, projectWith(request.saved.work.project, parser.values("set"))};
    const bool levelHasMoved =
        !request.saved.path.isEmpty() &&
        !std::ranges::all_of(request.work.levels, [](const QString& level) { return QFile::exists(level); });
    request.readsInWindow = fromDesktop || (levelHasMoved && !request.screenshot && hasDisplay());
    if (!request.readsInWindow) {
        request.level = readLevels(request.work);
        const Settings settings = resolveSettings(*request.level, request.work.project);
        if (request.screenshot) {
            requireScreenshotPath(request, settings.exports);
        }
    }
    return request;
}

/// Needs no display, so that help and bad input are answered anywhere. Exits after help or the version.
Request readRequest(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Opens a town, bakes its lanes and stops, and drives a fleet over it.");
    parser.addPositionalArgument("INPUT", "A project, level files or a run. The default is the sample town.",
                                 "[INPUT...]");
    parser.addOptions(
        {{{"h", "help"}, "Show this help."},
         {{"v", "version"}, "Show the version."},
         {"workspace", "Start in " + choices(Editor::workspaceNames()) + ".", "NAME", "map"},
         {"view", "Show the run in perspective: " + choices(Perspective::viewpointNames()) + ".", "NAME"},
         {"run", "Review a run file or a log. A second is compared with it.", "RUN"},
         {"screenshot", "Save the window once it has settled, then exit.", "PNG"},
         {"from-desktop", "Open the window at once, and show any error there."},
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
    const bool fromDesktop = startedFromDesktop(parser) && hasDisplay() && !parser.isSet("screenshot");
    try {
        return requestFrom(parser, fromDesktop);
    } catch (const InputError& error) {
        if (!fromDesktop) {
            throw;
        }
        return {.readsInWindow = true, .error = QString::fromUtf8(error.what())};
    }
}

int saveScreenshot(QQuickWindow& window, const QString& path)
{
    QBuffer png;
    if (!window.grabWindow().save(&png, "PNG")) {
        return refuse(path.toStdString() + ": the window cannot be drawn");
    }
    try {
        SafeFile file(path);
        file.write(png.data().toStdString());
        file.commit();
    } catch (const InputError& error) {
        return refuse(error.what());
    }
    return 0;
}

/// Background work is called off as the editor is destroyed, but a step of it may be slow to notice. No
/// writer leaves a file half-written when the program ends, so nothing is worth a longer wait.
void exitWithin(std::chrono::milliseconds patience, int exitCode)
{
    std::thread([patience, exitCode] {
        std::this_thread::sleep_for(patience);
        std::_Exit(exitCode);
    }).detach();
}

int runWindow(const Request& request)
{
    EditorWindow window;
    Editor& editor = window.editor();
    Document& document = *editor.document();
    editor.setFrontIndex(request.workspace);
    if (request.view) {
        editor.perspective()->showAlone(*request.view);
    }
    if (request.error.isEmpty()) {
        document.open(request.saved, request.work, request.level);
    } else {
        document.setError(request.error);
    }
    openRuns(editor.workspace<ReviewWorkspace>(), request);

    // A project has had its chance to answer.
    if (!request.screenshot && request.saved.path.isEmpty()) {
        QObject::connect(&document, &Document::opened, editor.importing(), &ImportPreview::showIfOddlySized,
                         Qt::SingleShotConnection);
    }

    // A level that reads but does not bake is as unusable here as one that does not read.
    QObject untilBaked;
    QObject::connect(&document, &Document::errorChanged, &untilBaked, [&] {
        if (!request.readsInWindow && !document.hasTown()) {
            QCoreApplication::exit(refuse(document.error().toStdString()));
        }
    });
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
    const int exitCode = QGuiApplication::exec();
    watch.stop();
    window.finishWriting(writingPatience);
    exitWithin(exitPatience, exitCode);
    return exitCode;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        reportFileSizeLimit();
        QCoreApplication::setOrganizationName("Kerbside");
        QCoreApplication::setApplicationName("kerbside");
        QCoreApplication::setApplicationVersion(KERBSIDE_VERSION);
        const Request request = readRequest(argc, argv);
        if (!hasDisplay()) {
            return refuse("there is no display; use kerbside-cli, or run this under xvfb-run");
        }
        const QGuiApplication application(argc, argv);
        chooseGraphicsApi();
        return runWindow(request);
    } catch (const std::exception& error) {
        return refuse(error.what());
    }
}
