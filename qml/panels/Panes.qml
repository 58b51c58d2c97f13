// The map and the panes around it, whose sizes are remembered.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

SplitView {
    id: panes

    required property Editor editor
    required property Commands commands
    readonly property string cursorText: mapPane.cursorText
    readonly property string roadText: mapPane.roadText
    // A list of problems needs less room than a chart.
    readonly property string bottomName: editor.workspace === Editor.Review ? "timeline"
                                         : editor.workspace !== Editor.Map ? "charts"
                                         : ["problems", "addresses", "route"][editor.panels.bottomTab]
    readonly property bool bottomIsEmpty: bottomName === "problems" && editor.town.problems.count === 0
                                          && editor.panels.problems.ignored.count === 0

    function sizeBottom(): void {
        const usual = {"problems": 140, "addresses": 226, "route": 226, "charts": 212, "timeline": 272};
        bottomPane.SplitView.preferredHeight = editor.keptSize(bottomName, usual[bottomName]);
    }

    orientation: Qt.Vertical
    handle: Splitter {}
    onBottomNameChanged: sizeBottom()
    Component.onCompleted: sizeBottom()
    onResizingChanged: {
        if (!resizing && !bottomIsEmpty) {
            editor.keepSize(bottomName, bottomPane.height);
        }
    }

    Connections {
        target: panes.commands.find

        function onTriggered(): void {
            leftPane.startSearch();
        }
    }

    Connections {
        target: panes.commands.settings

        function onTriggered(): void {
            rightPane.showsSettings = true;
            if (!rightPane.visible) {
                panes.editor.workspace = Editor.Map;
            }
        }
    }

    SplitView {
        SplitView.fillHeight: true
        SplitView.minimumHeight: 240
        handle: Splitter {}
        onResizingChanged: {
            if (!resizing) {
                panes.editor.keepSize("left", leftPane.width);
                panes.editor.keepSize("right", rightPane.width);
                panes.editor.keepSize("journeys", faresSide.width);
                panes.editor.keepSize("review", reviewInspector.width);
            }
        }

        LeftPane {
            id: leftPane

            objectName: "leftPane"
            SplitView.preferredWidth: panes.editor.keptSize("left", 256)
            SplitView.minimumWidth: 200
            editor: panes.editor
            commands: panes.commands
        }

        MapPane {
            id: mapPane

            SplitView.fillWidth: true
            SplitView.minimumWidth: 320
            editor: panes.editor
            commands: panes.commands
            onLogSettingsWanted: reviewInspector.showLogSettings()
        }

        RightPane {
            id: rightPane

            SplitView.preferredWidth: panes.editor.keptSize("right", 288)
            SplitView.minimumWidth: 240
            visible: !faresSide.visible && !reviewInspector.visible
            editor: panes.editor
        }

        ReviewInspector {
            id: reviewInspector

            SplitView.preferredWidth: panes.editor.keptSize("review", 288)
            SplitView.minimumWidth: 250
            visible: panes.editor.workspace === Editor.Review
            workspace: panes.editor.review
        }

        FaresSide {
            id: faresSide

            SplitView.preferredWidth: panes.editor.keptSize("journeys", 380)
            SplitView.minimumWidth: 300
            visible: panes.editor.workspace === Editor.Fares
            workspace: panes.editor.fares
        }
    }

    BottomPane {
        id: bottomPane

        SplitView.minimumHeight: panes.bottomIsEmpty ? Theme.headerHeight : 90
        SplitView.maximumHeight: panes.bottomIsEmpty ? Theme.headerHeight : Infinity
        editor: panes.editor
        commands: panes.commands
        fares: panes.editor.fares
        workspace: panes.editor.workspace
    }
}
