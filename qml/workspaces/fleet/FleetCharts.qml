// The run so far: its rides, or how it is driven.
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
        Layout.preferredWidth: 200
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
        }

        Facts {
            objectName: ["rides", "driving", "stress"][pane.tab]
            x: Theme.margin
            y: Theme.headerHeight
            width: parent.width - 2 * Theme.margin
            rows: [pane.workspace.run.rides, pane.workspace.driving, pane.workspace.stress.figures][pane.tab]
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
    }
}
