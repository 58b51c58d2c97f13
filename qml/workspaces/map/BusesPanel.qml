// The bus routes, and the way to start another.
import QtQuick
import Kerbside

Item {
    id: panel

    required property MapWorkspace workspace
    required property Commands commands

    JumpList {
        objectName: "busRoutes"
        anchors.fill: parent
        anchors.bottomMargin: start.height + 2 * Theme.margin
        rows: panel.workspace.busRoutes
        menuEntries: () => panel.commands.editsForMenu()
        emptyText: qsTr("No bus routes. Start one, then click its stops on the map in order.")
        Accessible.name: qsTr("Bus routes")
    }

    PushButton {
        id: start

        objectName: "newBusRoute"
        x: Theme.margin
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.margin
        enabled: panel.commands.document.hasTown
        text: qsTr("New route")
        tip: qsTr("Click its stops on the map in order, then press Return")
        symbol: "bus"
        onClicked: panel.workspace.startBusRoute()
    }
}
