#include "app/editor/editor_window.h"

#include "app/editor/canvas/map_view.h"
#include "app/editor/icon_provider.h"
#include "app/editor/perspective/perspective_view.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QSettings>
#include <QTimer>

namespace kerbside::editor {
namespace {

constexpr const char* unfinishedKey = "unfinishedAtQuit";

void dressApplication()
{
    // The window's own controls build on Basic. This is for Qt's file dialog, whose Basic form is half white.
    if (QQuickStyle::name() != "Fusion") {
        QQuickStyle::setStyle("Fusion");
    }
    // The Windows zip carries the typeface, which Debian installs as a package.
    for (const QFileInfo& file :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf"})) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
    QFont font = QGuiApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(12);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QGuiApplication::setFont(font);
    // Sharper than distance fields at this size, and cheaper on a software rasteriser.
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    QGuiApplication::setWindowIcon(QIcon(":/qt/qml/Kerbside/icons/kerbside.svg"));
}

} // namespace

EditorWindow::EditorWindow() : m_engine(std::make_unique<QQmlApplicationEngine>())
{
    dressApplication();
    QJSEngine::setObjectOwnership(&m_editor, QJSEngine::CppOwnership);
    m_engine->addImageProvider("icon", new IconProvider);
    m_engine->addImportPath("qrc:/qt/qml");
    m_engine->setInitialProperties({{"editor", QVariant::fromValue(&m_editor)}});
    m_engine->load(QUrl("qrc:/qt/qml/Kerbside/Main.qml"));
    m_window = qobject_cast<QQuickWindow*>(m_engine->rootObjects().value(0));
    m_map = m_window != nullptr ? m_window->findChild<MapView*>() : nullptr;
    if (m_map == nullptr) {
        throw std::runtime_error("the window could not be loaded; are Qt Quick's modules installed?");
    }
    m_perspective = m_window->findChild<PerspectiveView*>();
    // Opening a town clears the message, so this one waits until a town is open.
    Document* document = m_editor.document();
    const auto reportUnfinished = [document] {
        if (QSettings settings; settings.contains(unfinishedKey)) {
            document->setError(settings.value(unfinishedKey).toString());
            settings.remove(unfinishedKey);
        }
    };
    QObject::connect(document, &Document::opened, document, reportUnfinished, Qt::SingleShotConnection);
}

EditorWindow::~EditorWindow() = default;

bool EditorWindow::settled()
{
    return !m_editor.busy() && m_map->settled() && m_perspective->settled();
}

void EditorWindow::finishWriting(std::chrono::milliseconds patience)
{
    const auto unfinished = [this] {
        // The first round delivers an export's end, and the second starts any export that waited for it.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        return m_editor.unfinishedWriting();
    };
    // Wakes the wait for events, so that the deadline is seen.
    constexpr std::chrono::milliseconds lookEvery(10);
    QTimer wake;
    wake.start(lookEvery);
    const QDeadlineTimer deadline(patience);
    QString message = unfinished();
    while (!message.isEmpty() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        message = unfinished();
    }
    QSettings settings;
    if (!message.isEmpty()) {
        settings.setValue(unfinishedKey, message);
    }
    settings.sync();
}

} // namespace kerbside::editor
