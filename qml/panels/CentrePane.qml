// The map and the perspective view, side by side or one alone, with the messages that lie over both.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Item {
    id: pane

    required property Editor editor
    required property Commands commands
    required property var layouts
    readonly property string cursorText: mapPane.cursorText
    readonly property string roadText: mapPane.roadText

    SplitView {
        anchors.fill: parent
        handle: Splitter {}

        MapPane {
            id: mapPane

            SplitView.fillWidth: true
            SplitView.minimumWidth: 150
            visible: !pane.editor.perspective.shown || !pane.editor.perspective.alone
            editor: pane.editor
            commands: pane.commands
            layouts: pane.layouts
        }

        PerspectivePane {
            SplitView.preferredWidth: pane.width * 0.56
            SplitView.minimumWidth: 150
            visible: pane.editor.perspective.shown
            commands: pane.commands
            perspective: pane.editor.perspective
            credit: pane.editor.scene.credit
        }
    }

    PaneStack {
        anchors.fill: parent
        items: pane.layouts.map(layout => layout.banners)
        shown: pane.editor.frontIndex
    }

    PaneStack {
        anchors.fill: parent
        items: pane.layouts.map(layout => layout.overEveryMap)
        shown: -1
    }

    ErrorBanner {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.gap
        width: Math.min(640, pane.width - 100)
        document: pane.editor.document
    }
}
