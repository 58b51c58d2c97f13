// The commands of the Map workspace's tabs and layers.
import QtQuick
import Kerbside

Item {
    id: commands

    required property Editor editor
    readonly property MapPanels panels: editor.panels

    function showSide(tab: int): void {
        editor.workspace = Editor.Map;
        panels.sideTab = tab;
    }

    function showBottom(tab: int): void {
        editor.workspace = Editor.Map;
        panels.bottomTab = tab;
    }

    readonly property Command layers: Command {
        text: qsTr("Layers")
        keys: ["Ctrl+Shift+L"]
        onTriggered: commands.showSide(MapPanels.LayersTab)
    }

    readonly property Command history: Command {
        text: qsTr("History")
        keys: ["Ctrl+Shift+H"]
        onTriggered: commands.showSide(MapPanels.HistoryTab)
    }

    readonly property Command problems: Command {
        text: qsTr("Problems")
        keys: ["Ctrl+Shift+M"]
        onTriggered: commands.showBottom(MapPanels.ProblemsTab)
    }

    readonly property Command addresses: Command {
        text: qsTr("Address table")
        keys: ["Ctrl+Shift+T"]
        onTriggered: commands.showBottom(MapPanels.AddressesTab)
    }

    readonly property Command nextColours: Command {
        text: qsTr("Next road colours")
        keys: ["M"]
        onTriggered: {
            const layers = commands.panels.layers;
            layers.measure = (layers.measure + 1) % layers.measureNames.length;
            commands.showSide(MapPanels.LayersTab);
        }
    }

    readonly property Command verdicts: Command {
        text: qsTr("Stop verdicts")
        keys: ["Shift+M"]
        ticked: commands.panels.layers.verdicts
        onTriggered: commands.panels.layers.verdicts = !ticked
    }

    readonly property Command lanes: Command {
        text: qsTr("Lanes")
        ticked: commands.panels.layers.lanes
        onTriggered: commands.panels.layers.lanes = !ticked
    }

    readonly property Command turns: Command {
        text: qsTr("Turns")
        ticked: commands.panels.layers.turns
        onTriggered: commands.panels.layers.turns = !ticked
    }

    readonly property Command waypoints: Command {
        text: qsTr("Waypoints")
        ticked: commands.panels.layers.waypoints
        onTriggered: commands.panels.layers.waypoints = !ticked
    }

    readonly property Command chooseUnderlay: Command {
        text: qsTr("Choose an underlay…")
        enabled: commands.editor.document.hasTown
        onTriggered: commands.showSide(MapPanels.LayersTab)
    }

    readonly property Command placeUnderlay: Command {
        text: qsTr("Place the underlay")
        enabled: commands.panels.underlay.shown
        onTriggered: commands.panels.startPlacingUnderlay()
    }

    readonly property Command removeUnderlay: Command {
        text: qsTr("Remove the underlay")
        enabled: commands.panels.underlay.present
        onTriggered: commands.panels.underlay.remove()
    }

    readonly property Command shortcuts: Command {
        text: qsTr("Keyboard shortcuts")
        keys: ["F1", "Ctrl+/"]
    }
}
