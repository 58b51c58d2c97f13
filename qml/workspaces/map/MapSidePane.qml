// The Map workspace's places, layers, bus routes and history, as tabs.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: pane

    required property Editor editor
    required property MapCommands commands
    readonly property MapWorkspace workspace: commands.workspace

    color: Theme.panel

    Connections {
        target: pane.commands.find

        function onTriggered(): void {
            pane.commands.showSide(MapWorkspace.PlacesTab);
            places.startSearch();
        }
    }

    Connections {
        target: pane.commands.history

        function onTriggered(): void {
            history.forceActiveFocus();
        }
    }

    Row {
        x: Theme.margin - Theme.gap

        PaneTab {
            objectName: "placesTab"
            text: qsTr("Places")
            tip: pane.commands.find.tip
            current: pane.workspace.sideTab === MapWorkspace.PlacesTab
            onClicked: pane.workspace.sideTab = MapWorkspace.PlacesTab
        }

        PaneTab {
            objectName: "layersTab"
            text: qsTr("Layers")
            tip: pane.commands.layers.tip
            current: pane.workspace.sideTab === MapWorkspace.LayersTab
            onClicked: pane.workspace.sideTab = MapWorkspace.LayersTab
        }

        PaneTab {
            objectName: "busesTab"
            text: qsTr("Buses")
            tip: qsTr("The town's bus routes")
            current: pane.workspace.sideTab === MapWorkspace.BusesTab
            onClicked: pane.workspace.sideTab = MapWorkspace.BusesTab
        }

        PaneTab {
            objectName: "historyTab"
            text: qsTr("History")
            tip: pane.commands.history.tip
            current: pane.workspace.sideTab === MapWorkspace.HistoryTab
            onClicked: pane.workspace.sideTab = MapWorkspace.HistoryTab
        }
    }

    StackLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        currentIndex: pane.workspace.sideTab

        PlacesPanel {
            id: places

            town: pane.editor.town
            commands: pane.commands.shared
        }

        LayersPanel {
            workspace: pane.workspace
            commands: pane.commands
        }

        BusesPanel {
            workspace: pane.workspace
            commands: pane.commands.shared
        }

        JumpList {
            id: history

            objectName: "history"
            rows: pane.workspace.history
            markedRow: pane.workspace.step
            chooseText: qsTr("Go to this step")
            Accessible.name: qsTr("History")
        }
    }
}
