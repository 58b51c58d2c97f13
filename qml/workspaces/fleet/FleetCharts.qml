// The run so far: its rides, how it is driven and its congestion, beside the benches that run fleets of their own.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: pane

    required property FleetWorkspace workspace
    required property Playhead playhead
    required property LiveFleet fleet
    property int tab: 0

    spacing: 1

    Rectangle {
        Layout.preferredWidth: 324
        Layout.fillHeight: true
        color: Theme.panel
        clip: true

        Row {
            x: Theme.margin - Theme.gap

            Repeater {
                model: [["rides", qsTr("Rides"), qsTr("Fares charged, waits and utilisation")],
                        ["driving", qsTr("Driving"), qsTr("Lane error, and the work of each tick")],
                        ["stress", qsTr("Stress"), qsTr("Drive every edge from bad entries")],
                        ["traffic", qsTr("Traffic"), qsTr("Delay and queues on the map, and the worst junctions")],
                        ["size", qsTr("Size"), qsTr("How many cabs keep the wait short")],
                        ["waits", qsTr("Waits"), qsTr("The wait for a cab on the map, and where a rank would cut it")]]

                PaneTab {
                    required property var modelData
                    required property int index

                    objectName: modelData[0] + "Tab"
                    horizontalPadding: 6
                    text: modelData[1]
                    tip: modelData[2]
                    current: pane.tab === index
                    onClicked: pane.tab = index
                }
            }
        }

        ScrollPage {
            anchors.fill: parent
            anchors.topMargin: Theme.headerHeight

            Facts {
                objectName: ["rides", "driving", "stress"][pane.tab] ?? ""
                width: parent.width
                visible: pane.tab < 3
                rows: [pane.workspace.run.rides, pane.workspace.driving, pane.workspace.stress.figures][Math.min(pane.tab, 2)]
            }

            CongestionKey {
                width: parent.width
                visible: pane.tab === 3
                view: pane.workspace.congestion
                onVisibleChanged: view.shown = visible
            }

            SizeControls {
                visible: pane.tab === 4
                workspace: pane.workspace
                fleet: pane.fleet
            }

            WaitControls {
                visible: pane.tab === 5
                bench: pane.workspace.waitMap
            }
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
                xTitle: qsTr("Until the cab comes (min:s)")
                yTitle: qsTr("Rides")
                emptyText: qsTr("No cab has come yet")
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

        SizeCharts {
            bench: pane.workspace.sizing
        }

        Panel {
            title: qsTr("Ranks that would cut the wait")

            PushButton {
                objectName: "acceptRank"
                x: parent.width - width - Theme.margin
                y: 4 - Theme.headerHeight
                enabled: pane.workspace.waitMap.chosen >= 0
                text: qsTr("Add this rank")
                tip: qsTr("Add the chosen rank to the town, and map the waits again")
                symbol: "rank"
                onClicked: pane.workspace.waitMap.accept()
            }

            JumpList {
                objectName: "advisedRanks"
                anchors.fill: parent
                rows: pane.workspace.waitMap.ranks
                markedRow: pane.workspace.waitMap.chosen
                emptyText: qsTr("Each rank that is listed here has been tried, by running the fleet with it")
                Accessible.name: qsTr("Ranks that would cut the wait")
            }
        }
    }
}
