// A designer's gestures on the map, with keys held, and a check of the undo steps that they make.
#pragma once

#include "app/editor/workspaces/map/map_workspace.h"
#include "tests/ui/designer.h"

#include <QQuickWindow>

#include <algorithm>

namespace kerbside::test {

/// Spots are in metres, in the internal frame.
class Hand : public Designer {
public:
    void moveTo(Vec2 spot, Qt::KeyboardModifiers held = {})
    {
        for (const QPoint pixel : {pixelOf(spot) + QPoint(1, 0), pixelOf(spot)}) {
            QTest::mouseEvent(QTest::MouseMove, &window(), Qt::NoButton, held, pixel);
        }
        waitUntilSettled();
    }

    /// Leaves the button down.
    void carry(Vec2 from, Vec2 to, Qt::KeyboardModifiers held = {})
    {
        QTest::mousePress(&window(), Qt::LeftButton, held, pixelOf(from));
        moveTo(to, held);
    }

    void dropAt(Vec2 spot, Qt::KeyboardModifiers held = {})
    {
        QTest::mouseRelease(&window(), Qt::LeftButton, held, pixelOf(spot));
        waitUntilSettled();
    }

    void dragOnMap(Vec2 from, Vec2 to, Qt::KeyboardModifiers held = {})
    {
        carry(from, to, held);
        dropAt(to, held);
    }

    void shiftClickAt(Vec2 spot)
    {
        QTest::mouseClick(&window(), Qt::LeftButton, Qt::ShiftModifier, pixelOf(spot));
        waitUntilSettled();
    }

    void doubleClickAt(Vec2 spot)
    {
        QTest::mouseDClick(&window(), Qt::LeftButton, {}, pixelOf(spot));
        waitUntilSettled();
    }

    void lookAt(Vec2 low, Vec2 high)
    {
        editor().scene()->camera()->show({low, high});
        waitUntilSettled();
    }

    /// What is drawn at a spot, with the mouse left where it is.
    QRgb glanceAt(Vec2 spot) { return looks().pixel(pixelOf(spot) * window().devicePixelRatio()) & RGB_MASK; }
    std::string note() { return sees("hoverText") ? reads("hoverText").toStdString() : ""; }
    /// How far a spot may be from where the mouse was aimed.
    double pixelM() { return 1.5 / view().pxPerM; }

    QString firstFix() { return editor().workspace<editor::MapWorkspace>().fixer()->fixes().value(0); }
    int steps() { return editor().document()->history().index(); }
    void undo() { press(QKeySequence::Undo); }

    bool hasProblem(std::string_view code)
    {
        return std::ranges::find(bake().problems, code, &Problem::code) != bake().problems.end();
    }
};

} // namespace kerbside::test
