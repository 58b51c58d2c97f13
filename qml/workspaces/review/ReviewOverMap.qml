// What lies over the map in the Review workspace.
import QtQuick
import Kerbside

Item {
    id: over

    required property ReviewWorkspace workspace

    Plate {
        x: Theme.gap
        y: Theme.gap
        width: key.width + 2 * Theme.gap
        height: key.height + Theme.gap / 2
        visible: over.workspace.hasRun && !over.workspace.congestion.shown
        color: Theme.field

        Column {
            id: key

            x: Theme.gap
            y: 2
            width: 112

            TickRow {
                objectName: "heatMap"
                text: qsTr("Lane error")
                tip: qsTr("Colour each road by the worst lane error on it")
                ticked: over.workspace.heat
                onClicked: over.workspace.heat = !over.workspace.heat
            }

            Legend {
                objectName: "heatKey"
                bottomPadding: Theme.gap / 2
                visible: over.workspace.heat
                rows: over.workspace.lists.heatKey
            }

            TickRow {
                objectName: "comfortMap"
                text: qsTr("Comfort")
                tip: qsTr("Mark where passengers felt harsh braking, a lurch or a bump")
                ticked: over.workspace.comfort
                onClicked: over.workspace.comfort = !ticked
            }

            Legend {
                objectName: "joltKey"
                bottomPadding: Theme.gap / 2
                visible: over.workspace.comfort
                rows: over.workspace.lists.joltKey
            }
        }
    }

    Plate {
        x: Theme.gap
        y: Theme.gap
        width: congestionKey.width + 2 * Theme.gap
        height: congestionKey.height + Theme.gap
        visible: over.workspace.hasRun && over.workspace.congestion.shown
        color: Theme.field

        CongestionKey {
            id: congestionKey

            x: Theme.gap
            y: 2
            width: 196
            view: over.workspace.congestion
        }
    }

    MapNote {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        visible: over.workspace.lists.vehicleRow >= 0 && over.width > 560

        Row {
            spacing: Theme.margin

            Caption {
                text: qsTr("— Where it was")
                color: Theme.text
            }

            Caption {
                text: qsTr("- - Where it believed it was")
                color: Theme.better
            }
        }
    }
}
