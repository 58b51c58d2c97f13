// Each workspace's list.
import QtQuick
import QtQuick.Layouts
import Kerbside

StackLayout {
    id: pane

    required property Editor editor
    required property Commands commands

    function startSearch(): void {
        editor.workspace = Editor.Map;
        places.startSearch();
    }

    currentIndex: editor.workspace

    MapSidePane {
        id: places

        editor: pane.editor
        commands: pane.commands
    }

    TariffPanel {
        desk: pane.editor.fares
    }

    FleetPanel {
        editor: pane.editor
        commands: pane.commands
    }

    Panel {
        title: qsTr("Incidents")

        JumpList {
            objectName: "incidents"
            anchors.fill: parent
            rows: pane.editor.run.incidents
            wraps: true
            emptyText: pane.editor.run.laneError.empty ? qsTr("Press Play. The run is reviewed as it goes.")
                                                       : qsTr("None so far in this run")
            Accessible.name: qsTr("Incidents")
        }
    }
}
