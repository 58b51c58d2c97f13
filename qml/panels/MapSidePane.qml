// The Map workspace's places, layers and history, as tabs.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: pane

    required property Editor editor
    required property Commands commands
    readonly property MapPanels panels: editor.panels

    function startSearch(): void {
        panels.sideTab = MapPanels.PlacesTab;
        places.startSearch();
    }

    color: Theme.panel

    Connections {
        target: pane.commands.panels.history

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
            current: pane.panels.sideTab === MapPanels.PlacesTab
            onClicked: pane.panels.sideTab = MapPanels.PlacesTab
        }

        PaneTab {
            objectName: "layersTab"
            text: qsTr("Layers")
            tip: pane.commands.panels.layers.tip
            current: pane.panels.sideTab === MapPanels.LayersTab
            onClicked: pane.panels.sideTab = MapPanels.LayersTab
        }

        PaneTab {
            objectName: "historyTab"
            text: qsTr("History")
            tip: pane.commands.panels.history.tip
            current: pane.panels.sideTab === MapPanels.HistoryTab
            onClicked: pane.panels.sideTab = MapPanels.HistoryTab
        }
    }

    StackLayout {
        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight
        currentIndex: pane.panels.sideTab

        PlacesPanel {
            id: places

            town: pane.editor.town
            form: pane.editor.form
        }

        LayersPanel {
            panels: pane.panels
            commands: pane.commands.panels
        }

        JumpList {
            id: history

            objectName: "history"
            rows: pane.panels.history
            markedRow: pane.panels.step
            Accessible.name: qsTr("History")
        }
    }
}
