// What is shown while riding along: speed against the limit, the waypoint aimed at, and the road ahead.
import QtQuick
import Kerbside

Plate {
    id: board

    required property FleetWorkspace workspace
    readonly property var now: workspace.dashboard
    readonly property real share: now.share ?? 0
    /// Where the limit stands along the bar, which leaves room to show speeding.
    readonly property real limitAt: 0.75

    height: 126
    color: Theme.panel
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Riding along")

    // Keeps clicks from the map underneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    Column {
        id: dials

        x: Theme.margin
        y: Theme.gap
        width: 150
        spacing: 5

        PlainText {
            objectName: "rideName"
            text: board.now.name ?? ""
            font.weight: Font.DemiBold
        }

        Row {
            spacing: Theme.gap

            PlainText {
                id: speed

                objectName: "rideSpeed"
                width: 72
                text: board.now.speed ?? ""
                font.pixelSize: 18
            }

            Caption {
                objectName: "rideLimit"
                anchors.baseline: speed.baseline
                text: qsTr("limit %1").arg(board.now.limit ?? "")
            }
        }

        Rectangle {
            width: dials.width
            height: 6
            color: Theme.field

            Rectangle {
                width: parent.width * Math.min(1, board.share * board.limitAt)
                height: parent.height
                color: board.share > 1.05 ? Theme.danger : Theme.accent
            }

            Rectangle {
                x: Math.round(parent.width * board.limitAt)
                y: -3
                width: 1
                height: parent.height + 6
                color: Theme.text
            }
        }

        Caption {
            topPadding: Theme.gap / 2
            text: qsTr("Waypoint")
        }

        PlainText {
            objectName: "rideAim"
            text: board.now.aim ?? ""
        }
    }

    ChartFrame {
        id: profile

        anchors.fill: parent
        anchors.margins: 1
        anchors.topMargin: 2 * Theme.gap - Theme.headerHeight
        anchors.leftMargin: dials.x + dials.width + Theme.gap
        color: "transparent"
        title: ""
        xTitle: qsTr("Road ahead (m)")
        yTitle: qsTr("Height (m)")
        emptyText: qsTr("Parked")
        chart: board.workspace.heightAhead
        Accessible.name: qsTr("Height of the road ahead")

        ChartLine {
            anchors.fill: parent
            chart: profile.chart
            color: Theme.accent
        }
    }
}
