// The map and the panes around it, whose sizes are remembered.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

SplitView {
    id: panes

    required property Editor editor
    required property Commands commands
    required property var layouts
    readonly property string cursorText: centrePane.cursorText
    readonly property string roadText: centrePane.roadText
    /// Null until the layouts have been made.
    readonly property WorkspaceLayout front: layouts[editor.frontIndex] ?? null
    readonly property string rightName: front?.rightName ?? ""
    readonly property string bottomName: front?.bottomName ?? ""
    readonly property real usualBottomHeight: front?.usualBottomHeight ?? 0
    readonly property bool bottomIsEmpty: front?.bottomIsEmpty ?? false

    function sizeBottom(): void {
        bottomStack.SplitView.preferredHeight = editor.keptSize(bottomName, usualBottomHeight);
    }

    orientation: Qt.Vertical
    handle: Splitter {}
    onRightNameChanged: rightStack.SplitView.preferredWidth = editor.keptSize(rightName, front?.usualRightWidth ?? 0)
    onBottomNameChanged: sizeBottom()
    onUsualBottomHeightChanged: sizeBottom()
    onResizingChanged: {
        if (!resizing && !bottomIsEmpty) {
            editor.keepSize(bottomName, bottomStack.height);
        }
    }

    Connections {
        target: panes.commands.settings

        function onTriggered(): void {
            inspector.showsSettings = true;
            if (!inspector.visible) {
                panes.editor.frontIndex = 0;
            }
        }
    }

    SplitView {
        SplitView.fillHeight: true
        SplitView.minimumHeight: 240
        handle: Splitter {}
        onResizingChanged: {
            if (!resizing) {
                panes.editor.keepSize("left", leftStack.width);
                panes.editor.keepSize(panes.rightName, rightStack.width);
            }
        }

        PaneStack {
            id: leftStack

            objectName: "leftPane"
            SplitView.preferredWidth: panes.editor.keptSize("left", 256)
            SplitView.minimumWidth: 200
            items: panes.layouts.map(layout => layout.leftPane)
            shown: panes.editor.frontIndex
        }

        CentrePane {
            id: centrePane

            SplitView.fillWidth: true
            SplitView.minimumWidth: 320
            editor: panes.editor
            commands: panes.commands
            layouts: panes.layouts
        }

        PaneStack {
            id: rightStack

            SplitView.minimumWidth: panes.front?.leastRightWidth ?? 0
            items: panes.layouts.map(layout => layout.rightPane)
            shown: panes.editor.frontIndex

            RightPane {
                id: inspector

                anchors.fill: parent
                visible: !panes.front?.rightPane
                offersPhone: panes.front?.offersPhone ?? false
                editor: panes.editor
            }
        }
    }

    PaneStack {
        id: bottomStack

        SplitView.minimumHeight: panes.bottomIsEmpty ? Theme.headerHeight : 90
        SplitView.maximumHeight: panes.bottomIsEmpty ? Theme.headerHeight : Infinity
        items: panes.layouts.map(layout => layout.bottomPane)
        shown: panes.editor.frontIndex
    }
}
