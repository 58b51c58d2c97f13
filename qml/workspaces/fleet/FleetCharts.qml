// The run so far: its rides, how it is driven and its congestion, beside the stress test.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: pane

    required property FleetWorkspace workspace
    required property Playhead playhead
    property int tab: 0

    spacing: 1

    Rectangle {
        Layout.preferredWidth: 244
        Layout.fillHeight: true
        color: Theme.panel
        clip: true

        Row {
            x: Theme.margin - Theme.gap

            PaneTab {
                objectName: "ridesTab"
                text: qsTr("Rides")
                tip: qsTr("Fares charged, waits and utilisation")
                current: pane.tab === 0
                onClicked: pane.tab = 0
            }

            PaneTab {
                objectName: "drivingTab"
                text: qsTr("Driving")
                tip: qsTr("Lane error, and the work of each tick")
                current: pane.tab === 1
                onClicked: pane.tab = 1
            }

            PaneTab {
                objectName: "stressTab"
                text: qsTr("Stress")
                tip: qsTr("Drive every edge from bad entries")
                current: pane.tab === 2
                onClicked: pane.tab = 2
            }

            PaneTab {
                objectName: "trafficTab"
                text: qsTr("Traffic")
                tip: qsTr("Delay and queues on the map, and the worst junctions")
                current: pane.tab === 3
                onClicked: pane.tab = 3
            }
        }

        Facts {
            objectName: ["rides", "driving", "stress"][pane.tab] ?? ""
            x: Theme.margin
            y: Theme.headerHeight
            width: parent.width - 2 * Theme.margin
            visible: pane.tab < 3
            rows: [pane.workspace.run.rides, pane.workspace.driving, pane.workspace.stress.figures][Math.min(pane.tab, 2)]
        }

        CongestionKey {
            x: Theme.margin
            y: Theme.headerHeight
            width: parent.width - 2 * Theme.margin
            visible: pane.tab === 3
            view: pane.workspace.congestion
            onVisibleChanged: view.shown = visible
        }
    }

    StackLayout {
        currentIndex: pane.tab

        RowLayout {
            spacing: 1

            Histogram {
                Layout.fillWidth: true
                Layout.fillHeight: true
                title: qsTr("Fares charged")
                xTitle: qsTr("Fare")
                yTitle: qsTr("Rides")
                emptyText: qsTr("No ride has ended yet")
                chart: pane.workspace.run.charges
            }

            Histogram {
                Layout.fillWidth: true
                Layout.fillHeight: true
                title: qsTr("Waits")
                xTitle: qsTr("Request to pickup (min:s)")
                yTitle: qsTr("Rides")
                emptyText: qsTr("Nobody has been picked up yet")
                chart: pane.workspace.waits
            }

            LineChart {
                objectName: "utilisation"
                title: qsTr("Utilisation")
                yTitle: qsTr("Cabs (%)")
                names: [qsTr("Hired"), qsTr("Carrying")]
                chart: pane.workspace.utilisation
            }
        }

        RowLayout {
            spacing: 1

            LaneErrorChart {
                objectName: "laneError"
                chart: pane.workspace.run.laneError
            }

            LineChart {
                objectName: "decisions"
                title: qsTr("Decisions")
                yTitle: qsTr("Most in a tick")
                names: [qsTr("Waiting"), qsTr("Made")]
                chart: pane.workspace.decisions
            }

            LineChart {
                objectName: "advice"
                title: qsTr("Oldest advice")
                yTitle: qsTr("Age (s)")
                chart: pane.workspace.advice
            }
        }

        StressPanel {
            bench: pane.workspace.stress
            playhead: pane.playhead
        }

        Panel {
            title: qsTr("Worst junctions")

            JumpList {
                objectName: "liveJunctions"
                anchors.fill: parent
                rows: pane.workspace.congestion.junctions
                emptyText: qsTr("Nobody has been held up")
                Accessible.name: qsTr("Worst junctions")
            }
        }
    }
}
