// The commands of the Map workspace's tabs and layers.
import QtQuick
import Kerbside

Item {
    id: commands

    required property Editor editor
    required property MapWorkspace workspace
    required property Commands shared

    /// A right-click entry for each fix of the selected problems.
    function fixEntries(): var {
        return Array.from(workspace.fixer.fixes, label => ({"text": label, "trigger": () => workspace.fixer.fix(label)}));
    }

    function showSide(tab: int): void {
        workspace.bringToFront();
        workspace.sideTab = tab;
    }

    function showBottom(tab: int): void {
        workspace.bringToFront();
        workspace.bottomTab = tab;
    }

    readonly property Command find: Command {
        text: qsTr("Find a place")
        keys: commands.editor.platformKeys("Find")
    }
    readonly property Command layers: Command {
        text: qsTr("Layers")
        keys: ["Ctrl+Shift+L"]
        onTriggered: commands.showSide(MapWorkspace.LayersTab)
    }

    readonly property Command history: Command {
        text: qsTr("History")
        keys: ["Ctrl+Shift+H"]
        onTriggered: commands.showSide(MapWorkspace.HistoryTab)
    }

    readonly property Command problems: Command {
        text: qsTr("Problems")
        keys: ["Ctrl+Shift+M"]
        onTriggered: commands.showBottom(MapWorkspace.ProblemsTab)
    }

    readonly property Command addresses: Command {
        text: qsTr("Address table")
        keys: ["Ctrl+Shift+T"]
        onTriggered: commands.showBottom(MapWorkspace.AddressesTab)
    }

    readonly property Command nextColours: Command {
        text: qsTr("Next road colours")
        keys: ["M"]
        onTriggered: {
            const layers = commands.editor.layers;
            layers.measure = (layers.measure + 1) % layers.measureNames.length;
            commands.showSide(MapWorkspace.LayersTab);
        }
    }

    readonly property Command verdicts: Command {
        text: qsTr("Stop verdicts")
        keys: ["Shift+M"]
        ticked: commands.editor.layers.verdicts
        onTriggered: commands.editor.layers.verdicts = !ticked
    }

    readonly property Command lanes: Command {
        text: qsTr("Lanes")
        ticked: commands.editor.layers.lanes
        onTriggered: commands.editor.layers.lanes = !ticked
    }

    readonly property Command turns: Command {
        text: qsTr("Turns")
        ticked: commands.editor.layers.turns
        onTriggered: commands.editor.layers.turns = !ticked
    }

    readonly property Command waypoints: Command {
        text: qsTr("Waypoints")
        ticked: commands.editor.layers.waypoints
        onTriggered: commands.editor.layers.waypoints = !ticked
    }

    readonly property Command controls: Command {
        text: qsTr("Junction control")
        ticked: commands.editor.layers.controls
        onTriggered: commands.editor.layers.controls = !ticked
    }

    readonly property Command buses: Command {
        text: qsTr("Bus routes")
        ticked: commands.editor.layers.buses
        onTriggered: commands.editor.layers.buses = !ticked
    }

    readonly property Command buildings: Command {
        text: qsTr("Buildings")
        ticked: commands.editor.layers.buildings
        onTriggered: commands.editor.layers.buildings = !ticked
    }

    readonly property Command water: Command {
        text: qsTr("Water")
        ticked: commands.editor.layers.water
        onTriggered: commands.editor.layers.water = !ticked
    }

    readonly property Command greens: Command {
        text: qsTr("Greens")
        ticked: commands.editor.layers.greens
        onTriggered: commands.editor.layers.greens = !ticked
    }

    readonly property Command railways: Command {
        text: qsTr("Railways")
        ticked: commands.editor.layers.railways
        onTriggered: commands.editor.layers.railways = !ticked
    }

    readonly property Command paths: Command {
        text: qsTr("Paths")
        ticked: commands.editor.layers.paths
        onTriggered: commands.editor.layers.paths = !ticked
    }

    readonly property Command barriers: Command {
        text: qsTr("Barriers")
        ticked: commands.editor.layers.barriers
        onTriggered: commands.editor.layers.barriers = !ticked
    }

    readonly property Command chooseUnderlay: Command {
        text: qsTr("Choose an underlay…")
        enabled: commands.editor.document.hasTown
        onTriggered: commands.showSide(MapWorkspace.LayersTab)
    }

    readonly property Command placeUnderlay: Command {
        text: qsTr("Place the underlay")
        enabled: commands.workspace.underlay.shown
        onTriggered: commands.workspace.startPlacingUnderlay()
    }

    readonly property Command removeUnderlay: Command {
        text: qsTr("Remove the underlay")
        enabled: commands.workspace.underlay.present
        onTriggered: commands.workspace.underlay.remove()
    }
}
