// The runs under review, and their incidents, worst edges, worst vehicles and worst junctions.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: side

    required property ReviewCommands commands
    readonly property ReviewWorkspace workspace: commands.workspace
    readonly property ReviewLists lists: workspace.lists
    readonly property string noFigures: workspace.hasRun ? qsTr("The run has not been reviewed")
                                                    : qsTr("Press Play to review the fleet as it goes, or drop a run file or your game's log here.")

    color: Theme.panel

    Column {
        id: runs

        x: Theme.margin
        y: 3
        width: side.width - x - Theme.gap / 2

        RunRow {
            objectName: "firstRun"
            width: runs.width
            slot: side.workspace.first
            open: side.commands.open
            symbol: "cab"
            tint: Theme.accent
            emptyText: qsTr("Live simulation")
        }

        RowLayout {
            width: runs.width - Theme.gap / 2
            height: Theme.headerHeight
            visible: side.workspace.first.grows

            Caption {
                objectName: "logState"
                Layout.fillWidth: true
                text: side.workspace.first.quiet ? qsTr("The game has gone quiet") : qsTr("The game is running")
                color: side.workspace.first.quiet ? Theme.dimText : Theme.better
            }

            PushButton {
                objectName: "goLive"
                text: qsTr("Live")
                tip: qsTr("Keep up with the game (End)")
                symbol: "to-end"
                current: side.workspace.playhead.keepsUp
                onClicked: side.workspace.playhead.toEnd()
            }
        }

        RunRow {
            objectName: "secondRun"
            width: runs.width
            slot: side.workspace.second
            open: side.commands.compare
            symbol: "ghost"
            tint: Theme.secondSeries
            emptyText: qsTr("No run to compare with")
            dimsEmpty: true
        }
    }

    Rectangle {
        id: rule

        y: runs.y + runs.height + 3
        width: side.width
        height: 1
        color: Theme.chrome
    }

    Row {
        id: tabs

        x: Theme.margin - Theme.gap
        y: rule.y

        PaneTab {
            objectName: "incidentsTab"
            text: qsTr("Incidents")
            tip: qsTr("What went wrong, in order of time")
            badge: side.lists.incidents.count > 0 ? side.lists.incidents.count : ""
            current: pages.currentIndex === 0
            onClicked: pages.currentIndex = 0
        }

        PaneTab {
            objectName: "edgesTab"
            text: qsTr("Edges")
            tip: qsTr("The worst lane error first")
            current: pages.currentIndex === 1
            onClicked: pages.currentIndex = 1
        }

        PaneTab {
            objectName: "worstVehiclesTab"
            text: qsTr("Vehicles")
            tip: qsTr("The worst lane error first")
            current: pages.currentIndex === 2
            onClicked: pages.currentIndex = 2
        }

        PaneTab {
            objectName: "congestionTab"
            text: qsTr("Traffic")
            tip: qsTr("Delay and queues on the map, and the worst junctions")
            current: pages.currentIndex === 3
            onClicked: pages.currentIndex = 3
        }
    }

    StackLayout {
        id: pages

        anchors.fill: parent
        anchors.topMargin: tabs.y + tabs.height

        ColumnLayout {
            spacing: Theme.gap / 2

            Choice {
                objectName: "incidentKind"
                Layout.fillWidth: true
                Layout.leftMargin: Theme.margin
                Layout.rightMargin: Theme.margin
                visible: side.lists.kindNames.length > 2 || side.lists.kind > 0
                model: side.lists.kindNames
                currentIndex: side.lists.kind
                Accessible.name: qsTr("Kind of incident")
                onModelChanged: currentIndex = Qt.binding(() => side.lists.kind)
                onActivated: side.lists.kind = currentIndex
            }

            JumpList {
                objectName: "incidents"
                Layout.fillWidth: true
                Layout.fillHeight: true
                rows: side.lists.incidents
                markedRow: side.lists.incidentRow
                wraps: true
                emptyText: !side.workspace.hasRun ? side.noFigures : side.workspace.live ? qsTr("None so far in this run")
                                                                                : qsTr("None in this run")
                Accessible.name: qsTr("Incidents")
            }
        }

        JumpList {
            objectName: "worstEdges"
            rows: side.lists.edges
            emptyText: side.noFigures
            Accessible.name: qsTr("Worst edges")
        }

        JumpList {
            objectName: "worstVehicles"
            rows: side.lists.vehicles
            emptyText: side.noFigures
            Accessible.name: qsTr("Worst vehicles")
        }

        JumpList {
            id: worstJunctions

            objectName: "worstJunctions"
            rows: side.workspace.congestion.junctions
            emptyText: side.workspace.hasRun ? qsTr("Nobody was held up") : side.noFigures
            Accessible.name: qsTr("Worst junctions")

            Binding {
                target: side.workspace.congestion
                property: "shown"
                value: worstJunctions.visible
            }
        }
    }
}
