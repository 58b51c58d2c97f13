// An editor with its window, as the program and the window tests both start it.
#pragma once

#include "app/editor/editor.h"

#include <chrono>

class QQmlApplicationEngine;
class QQuickWindow;

namespace kerbside::editor {

class MapView;
class PerspectiveView;

class EditorWindow {
public:
    /// Needs a QGuiApplication. Throws std::runtime_error if the window's QML cannot be loaded.
    EditorWindow();
    ~EditorWindow();

    Editor& editor() { return m_editor; }
    QQuickWindow& window() { return *m_window; }
    MapView& map() { return *m_map; }

    PerspectiveView& perspective() { return *m_perspective; }
    /// No work is under way, and the views show all that they are going to.
    bool settled();

    /// For after the window has closed. Gives an export or a save of a run up to `patience` to end, and
    /// leaves word for the next start of one that has not.
    void finishWriting(std::chrono::milliseconds patience);

private:
    Editor m_editor;
    /// After the editor, so that nothing is still bound to it when it goes.
    std::unique_ptr<QQmlApplicationEngine> m_engine;
    QQuickWindow* m_window = nullptr;
    MapView* m_map = nullptr;
    PerspectiveView* m_perspective = nullptr;
};

} // namespace kerbside::editor
