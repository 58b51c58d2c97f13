#include "tests/ui/designer.h"

#include "app/editor/canvas/map_view.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QSettings>

#include <stdexcept>

namespace kerbside::test {
namespace {

/// In 256 colours, which makes a PNG a third of the size: the commonest, less any close to one already taken.
QImage reduced(const QImage& image)
{
    QHash<QRgb, int> uses;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            ++uses[image.pixel(x, y)];
        }
    }
    QList<QRgb> colours = uses.keys();
    std::ranges::sort(colours, std::greater(), [&uses](QRgb rgb) { return std::pair(uses[rgb], rgb); });
    QList<QRgb> palette;
    for (const QRgb rgb : colours) {
        // The flat colours of panels and roads are kept exactly.
        const int leastGap = uses[rgb] > 1000 ? 1 : 22;
        const auto close = [rgb, leastGap](QRgb other) {
            const int gap = std::abs(qRed(rgb) - qRed(other)) + std::abs(qGreen(rgb) - qGreen(other)) +
                            std::abs(qBlue(rgb) - qBlue(other));
            return gap < leastGap;
        };
        if (palette.size() < 256 && std::ranges::none_of(palette, close)) {
            palette.append(rgb);
        }
    }
    return image.convertToFormat(QImage::Format_Indexed8, palette);
}

/// By the visual tree, since the delegates of lists have no QObject parent.
QQuickItem* visibleItem(QQuickItem* root, const std::function<bool(const QQuickItem&)>& wanted)
{
    if (!root->isVisible() || wanted(*root)) {
        return root->isVisible() ? root : nullptr;
    }
    for (QQuickItem* child : root->childItems()) {
        if (QQuickItem* found = visibleItem(child, wanted)) {
            return found;
        }
    }
    return nullptr;
}

void waitFor(const std::function<bool()>& condition, const QString& what)
{
    if (!QTest::qWaitFor(condition, patienceMs)) {
        throw std::runtime_error("gave up waiting for " + what.toStdString());
    }
}

QPoint middleOf(const QQuickItem& item)
{
    return item.mapToScene(item.boundingRect().center()).toPoint();
}

} // namespace

QByteArray hamlet()
{
    return R"({"format": "kerbside-level", "version": 1, "frame": "unreal",
 "roads": [{"id": "high", "name": "High Street", "points": [{"pos": [0, 0, 0]}, {"pos": [20000, 0, 0]}]},
           {"id": "mill", "name": "Mill Lane", "points": [{"pos": [10000, -8000, 0]}, {"pos": [10000, 0, 0]}]},
           {"id": "over", "name": "Flyover", "points": [{"pos": [17000, 4000, 900]}, {"pos": [17000, -4000, 900]}]}],
 "places": [{"id": "crown", "pos": [5000, -600, 0], "address": "1 High Street", "name": "The Crown"},
            {"id": "two", "pos": [14000, 600, 0], "address": "2 High Street"},
            {"id": "far", "pos": [2000, 12000, 0], "address": "9 Far Field"}]})";
}

Designer::Designer()
{
    // Qt's complaint about the machine's own set-up says nothing about the window.
    QTest::failOnWarning(QRegularExpression("^(?!QStandardPaths: )"));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("Kerbside tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.filePath("settings"));
    openWindow();
}

Designer::~Designer() = default;

void Designer::openWindow()
{
    m_window = std::make_unique<editor::EditorWindow>();
    window().resize(1366, 768);
    window().requestActivate();
    waitFor([this] { return window().isExposed() && window().isActive(); }, "the window");
    waitUntilSettled();
}

QString Designer::write(const QString& name, const QByteArray& contents) const
{
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        throw std::runtime_error("cannot write " + file.fileName().toStdString());
    }
    return file.fileName();
}

void Designer::startWith(const QString& path)
{
    editor().document()->open({path});
    waitUntilSettled();
}

void Designer::comeBackLater()
{
    window().close();
    m_window.reset();
    openWindow();
}

void Designer::chooseInOpenDialog(const QString& path)
{
    const auto* dialog = window().findChild<QObject*>("openDialog");
    click("open");
    waitFor([dialog] { return dialog->property("visible").toBool(); }, "the dialog");
    typePath(path);
}

void Designer::typePath(const QString& path)
{
    // Newer versions of Qt give the dialog a window of its own.
    QWindow* dialog = &window();
    for (QWindow* other : QGuiApplication::topLevelWindows()) {
        dialog = other->isVisible() && other->transientParent() == &window() ? other : dialog;
    }
    const auto activate = [](QWindow* wanted) {
        waitFor([wanted] { return wanted->isExposed(); }, "a window");
        wanted->requestActivate();
        waitFor([wanted] { return QGuiApplication::focusWindow() == wanted; }, "the keyboard");
    };
    activate(dialog);
    QTest::keySequence(dialog, QKeySequence("Ctrl+L"));
    QTest::keySequence(dialog, QKeySequence::SelectAll);
    for (const QChar letter : path) {
        QTest::keyClick(dialog, letter.toLatin1());
    }
    // The press closes the dialog, so the release goes to the window behind it.
    QTest::keyPress(dialog, Qt::Key_Return);
    activate(&window());
    QTest::keyRelease(&window(), Qt::Key_Return);
    waitUntilSettled();
}

void Designer::drop(const QString& path)
{
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint spot = middleOf(control("map"));
    QDragEnterEvent enter(spot, Qt::CopyAction, &files, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&window(), &enter);
    QDropEvent release(spot, Qt::CopyAction, &files, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(&window(), &release);
    waitUntilSettled();
}

void Designer::waitUntilSettled()
{
    // A frame lays the controls out, which can resize the map and so unsettle it again.
    const auto quiet = [this] { return playhead().playing() || m_window->settled(); };
    do {
        waitFor(quiet, "the window to settle");
        looks();
    } while (!quiet());
}

QPoint Designer::reach(const QString& name)
{
    // Scrolls to it where it lies outside a list.
    QQuickItem& item = control(name);
    for (QQuickItem* around = item.parentItem(); around != nullptr; around = around->parentItem()) {
        const QPointF within = around->mapFromScene(middleOf(item));
        if (around->inherits("QQuickFlickable") && !around->contains(within)) {
            const double contentY = around->property("contentY").toDouble();
            around->setProperty("contentY", std::max(0.0, contentY + within.y() - around->height() / 2));
        }
    }
    return middleOf(item);
}

void Designer::click(const QString& name, Qt::KeyboardModifiers held)
{
    QTest::mouseClick(&window(), Qt::LeftButton, held, reach(name));
    waitUntilSettled();
}

void Designer::rightClick(const QString& name)
{
    QTest::mouseClick(&window(), Qt::RightButton, {}, reach(name));
    waitUntilSettled();
}

void Designer::press(const QKeySequence& keys)
{
    QTest::keySequence(&window(), keys);
    waitUntilSettled();
}

void Designer::enter(const QString& field, const QString& text)
{
    click(field);
    type(text);
}

void Designer::type(const QString& text)
{
    QTest::keySequence(&window(), QKeySequence::SelectAll);
    for (const QChar letter : text) {
        if (letter.unicode() < 128) {
            QTest::keyClick(&window(), letter.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, &window(), Qt::Key_unknown, QString(letter), {});
        }
    }
    press(Qt::Key_Return);
}

void Designer::choose(const QString& name, const QString& option)
{
    click(name);
    click("option:" + option);
}

void Designer::drag(QPoint from, QPoint to)
{
    QTest::mouseMove(&window(), from);
    QTest::mousePress(&window(), Qt::LeftButton, {}, from);
    QTest::mouseMove(&window(), (from + to) / 2);
    QTest::mouseMove(&window(), to);
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, to);
    waitUntilSettled();
}

void Designer::pointAt(Vec2 spot)
{
    moveMouseTo(pixelOf(spot));
}

void Designer::clickAt(Vec2 spot, Qt::MouseButton button)
{
    QTest::mouseClick(&window(), button, {}, pixelOf(spot));
    waitUntilSettled();
}

void Designer::scrollAt(Vec2 spot, int notches)
{
    const QPoint pixel = pixelOf(spot);
    QWheelEvent wheel(pixel, window().mapToGlobal(pixel), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, Qt::NoModifier,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&window(), &wheel);
    waitUntilSettled();
}

QPoint Designer::pixelOf(Vec2 spot)
{
    const Vec2 onMap = view().toScreen(spot);
    return m_window->map().mapToScene({onMap.x, onMap.y}).toPoint();
}

void Designer::pointAway()
{
    moveMouseTo(middleOf(control("status")));
}

void Designer::moveMouseTo(QPoint pixel)
{
    // In two steps, since Qt drops a move to where it last saw the mouse, even in another window.
    QTest::mouseMove(&window(), pixel + QPoint(1, 0));
    QTest::mouseMove(&window(), pixel);
    waitUntilSettled();
}

QRgb Designer::colourAt(Vec2 spot)
{
    pointAway();
    return looks().pixel(pixelOf(spot) * window().devicePixelRatio()) & RGB_MASK;
}

QQuickItem& Designer::control(const QString& name)
{
    QQuickItem* item = visibleItem(window().contentItem(),
                                   [&name](const QQuickItem& other) { return other.objectName() == name; });
    if (item == nullptr) {
        throw std::runtime_error("the window shows no \"" + name.toStdString() + "\"");
    }
    return *item;
}

bool Designer::sees(const QString& name)
{
    return visibleItem(window().contentItem(),
                       [&name](const QQuickItem& item) { return item.objectName() == name; }) != nullptr;
}

QString Designer::reads(const QString& name)
{
    return shows(name, "text");
}

QString Designer::shows(const QString& name, const char* property)
{
    return control(name).property(property).toString();
}

int Designer::pixelsOf(const QString& name, QRgb rgb)
{
    const QQuickItem& item = control(name);
    const QImage image = looks().copy(item.mapRectToScene(item.boundingRect()).toRect());
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += (image.pixel(x, y) & RGB_MASK) == rgb ? 1 : 0;
        }
    }
    return count;
}

void Designer::photograph(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("KERBSIDE_SCREENSHOTS"); !folder.isEmpty()) {
        QVERIFY(reduced(looks()).save(folder + "/" + name, "PNG", 0));
    }
}

QImage Designer::looks()
{
    return window().grabWindow();
}

} // namespace kerbside::test
