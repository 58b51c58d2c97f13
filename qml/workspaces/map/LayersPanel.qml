// The map's layers, each with its legend.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Flickable {
    id: panel

    required property MapWorkspace workspace
    required property MapCommands commands
    readonly property Layers layers: commands.editor.layers

    contentHeight: column.height + Theme.margin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    Connections {
        target: panel.commands.layers

        function onTriggered(): void {
            measure.forceActiveFocus(Qt.TabFocusReason);
        }
    }

    Column {
        id: column

        x: Theme.margin
        width: panel.width - 2 * Theme.margin
        spacing: 2

        Heading {
            topPadding: Theme.gap
            text: qsTr("Colour roads by")
        }

        Choice {
            id: measure

            objectName: "roadColours"
            width: column.width
            model: panel.layers.measureNames
            currentIndex: panel.layers.measure
            Accessible.name: qsTr("Colour roads by")
            onActivated: index => panel.layers.measure = index
        }

        Caption {
            objectName: "roadNote"
            width: column.width
            topPadding: Theme.gap / 2
            visible: text !== ""
            text: panel.layers.roadNote
            wrapMode: Text.Wrap
        }

        Legend {
            objectName: "roadLegend"
            rows: panel.layers.roadLegend
        }

        Heading {
            text: qsTr("Doors")
        }

        TickRow {
            objectName: "verdictsLayer"
            action: panel.commands.verdicts
            tip: qsTr("Marks each door with how its stop was chosen")
            ticked: panel.layers.verdicts
        }

        Legend {
            objectName: "verdictLegend"
            visible: panel.layers.verdicts
            rows: panel.layers.verdictLegend
        }

        Heading {
            text: qsTr("Close up")
        }

        Flow {
            width: column.width
            spacing: Theme.gap

            TickRow {
                objectName: "lanesLayer"
                action: panel.commands.lanes
                tip: qsTr("The line that cabs follow along each road")
                ticked: panel.layers.lanes
            }

            TickRow {
                objectName: "turnsLayer"
                action: panel.commands.turns
                tip: qsTr("The lines that cabs follow through junctions")
                ticked: panel.layers.turns
            }

            TickRow {
                objectName: "waypointsLayer"
                action: panel.commands.waypoints
                tip: qsTr("The points of each lane, shown closest of all")
                ticked: panel.layers.waypoints
            }
        }

        Legend {
            objectName: "laneLegend"
            visible: panel.layers.lanes || panel.layers.turns || panel.layers.waypoints
            rows: panel.layers.laneLegend
        }

        Heading {
            text: qsTr("Traffic")
        }

        Flow {
            width: column.width
            spacing: Theme.gap

            TickRow {
                objectName: "controlsLayer"
                action: panel.commands.controls
                tip: qsTr("Signals, stop lines and give-way lines")
                ticked: panel.layers.controls
            }

            TickRow {
                objectName: "busesLayer"
                action: panel.commands.buses
                tip: qsTr("Each route with its stops, and the level's bus stops")
                ticked: panel.layers.buses
            }
        }

        Heading {
            text: qsTr("Town")
        }

        Grid {
            columns: 3
            columnSpacing: Theme.gap

            TickRow {
                objectName: "buildingsLayer"
                action: panel.commands.buildings
                tip: qsTr("Houses and other buildings. Taller ones are lighter")
                ticked: panel.layers.buildings
            }

            TickRow {
                objectName: "waterLayer"
                action: panel.commands.water
                tip: qsTr("Rivers, canals, lakes and the sea")
                ticked: panel.layers.water
            }

            TickRow {
                objectName: "greensLayer"
                action: panel.commands.greens
                tip: qsTr("Parks, woods and grass")
                ticked: panel.layers.greens
            }

            TickRow {
                objectName: "railwaysLayer"
                action: panel.commands.railways
                tip: qsTr("Tracks and the land beside them")
                ticked: panel.layers.railways
            }

            TickRow {
                objectName: "pathsLayer"
                action: panel.commands.paths
                tip: qsTr("Footpaths, and pedestrian streets and squares")
                ticked: panel.layers.paths
            }

            TickRow {
                objectName: "barriersLayer"
                action: panel.commands.barriers
                tip: qsTr("Walls, fences and hedges, shown close up")
                ticked: panel.layers.barriers
            }
        }

        UnderlaySection {
            width: column.width
            workspace: panel.workspace
            commands: panel.commands
        }
    }
}
