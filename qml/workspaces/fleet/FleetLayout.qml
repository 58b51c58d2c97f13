// The Fleet workspace in the window.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

WorkspaceLayout {
    id: layout

    required property FleetWorkspace workspace
    readonly property Command rideAlong: Command {
        text: qsTr("Ride along")
        keys: ["G"]
        enabled: layout.editor.document.hasTown
        ticked: layout.workspace.riding
        onTriggered: layout.workspace.riding = !ticked
    }

    offersPhone: true
    leftPane: FleetPanel {
        workspace: layout.workspace
        fleet: layout.editor.fleet
        rideAlong: layout.rideAlong
    }
    bottomPane: FleetCharts {
        fleet: layout.editor.fleet
        workspace: layout.workspace
        playhead: layout.editor.scene.playhead
    }
    overMap: Item {
        Dashboard {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.rightMargin: Theme.gap
            anchors.bottomMargin: layout.editor.scene.credit === "" ? Theme.gap : 28
            width: Math.min(540, parent.width - 170)
            visible: workspace.riding
            workspace: layout.workspace
        }
    }
    menuSections: MenuSection {
        menu: "fleet"

        MenuSeparator {}
        CommandItem { command: layout.rideAlong }
    }
}
