// A person at the editor's window. Controls are found by objectName and worked by mouse and keys.
#pragma once

#include "app/editor/editor_window.h"
#include "tests/support/checks.h"

#include <QImage>
#include <QKeySequence>
#include <QTemporaryDir>

class QQuickItem;

namespace kerbside::test {

/// Long enough for a machine that is busy with other things.
constexpr int patienceMs = 120000;

/// In the Unreal frame. In metres, with y north: High Street from (0, 0) to (200, 0), Mill Lane from
/// (100, 80) to (100, 0), and a flyover that joins nothing from (170, -40) to (170, 40), 9 m up. "The Crown"
/// is at (50, 6), "2 High Street" at (140, -6), and "9 Far Field" at (20, -120), too far from any road.
QByteArray hamlet();

/// Any warning from Qt or QML fails the test. A control that cannot be found, or a window that never
/// settles, throws.
class Designer {
public:
    Designer();
    ~Designer();

    editor::Editor& editor() { return m_window->editor(); }
    const editor::View& view() { return editor().scene()->camera()->view(); }
    editor::Playhead& playhead() { return *editor().scene()->playhead(); }
    QQuickWindow& window() { return m_window->window(); }
    const Bake& bake() { return *editor().document()->town()->bake; }

    /// Writes a file in a folder of the test's own, and returns its path.
    QString write(const QString& name, const QByteArray& contents) const;
    /// As the program does with its INPUT.
    void startWith(const QString& path);
    void startWithHamlet() { startWith(write("hamlet.level.json", hamlet())); }
    /// Closes the window and starts the program again.
    void comeBackLater();
    void chooseInOpenDialog(const QString& path);
    /// In the file dialog that has just been asked for.
    void typePath(const QString& path);
    void drop(const QString& path);
    void waitUntilSettled();

    void click(const QString& name, Qt::KeyboardModifiers held = {});
    void rightClick(const QString& name);
    void press(const QKeySequence& keys);
    /// Replaces what a field holds, and presses Return.
    void enter(const QString& field, const QString& text);
    /// From a list that drops down.
    void choose(const QString& name, const QString& option);
    void drag(QPoint from, QPoint to);

    // Spots on the map are in metres, in the internal frame.
    void pointAt(Vec2 spot);
    void pointAway();
    void clickAt(Vec2 spot, Qt::MouseButton button = Qt::LeftButton);
    void scrollAt(Vec2 spot, int notches);
    /// In the window's pixels.
    QPoint pixelOf(Vec2 spot);
    QRgb colourAt(Vec2 spot);

    QQuickItem& control(const QString& name);
    bool sees(const QString& name);
    QString reads(const QString& name);
    /// Any other property of a control, as text.
    QString shows(const QString& name, const char* property);
    QImage looks();
    /// How many of a control's pixels have a colour.
    int pixelsOf(const QString& name, QRgb rgb);
    /// Saves how the window looks, but only where KERBSIDE_SCREENSHOTS names a folder.
    void photograph(const QString& name);

private:
    void openWindow();
    void type(const QString& text);
    void moveMouseTo(QPoint pixel);
    QPoint reach(const QString& name);

    QTemporaryDir m_folder;
    std::unique_ptr<editor::EditorWindow> m_window;
};

} // namespace kerbside::test
