// Everything that menus, buttons and shortcuts can ask for. One with no handler here has it where it acts.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Item {
    id: commands

    required property Editor editor
    readonly property Document document: editor.document
    readonly property LiveFleet fleet: editor.fleet

    /// A Command for each tool, in the order of the tool bar.
    readonly property var tools: Array.from(editor.tools.labels, (label, index) => toolCommand.createObject(commands, {
        "label": label,
        "index": index
    })).filter(command => command.symbol !== "")
    readonly property Component toolCommand: ToolCommand {
        editor: commands.editor
    }

    /// A Command for each action on the selection.
    readonly property var edits: Array.from(editor.form.actions, about => editCommand.createObject(commands, {
        "about": about
    }))
    readonly property Component editCommand: EditCommand {
        editor: commands.editor
    }

    function editsIn(menu: string): var {
        return edits.filter(command => command.about.menu === menu);
    }

    readonly property MapCommands panels: MapCommands {
        editor: commands.editor
        parent: commands
    }

    readonly property ReviewCommands review: ReviewCommands {
        editor: commands.editor
        parent: commands
    }

    readonly property bool replaying: editor.review.replaying
    readonly property bool playing: replaying ? editor.review.playhead.direction !== 0 : fleet.playing

    function changeSpeed(by: int): void {
        if (replaying) {
            editor.review.playhead.speed += by;
        } else {
            fleet.speed += by;
        }
    }

    readonly property Command open: Command {
        text: qsTr("Open…")
        keys: commands.editor.platformKeys("Open")
    }

    readonly property Command openSample: Command {
        text: qsTr("Open the sample town")
        onTriggered: commands.document.openSample()
    }

    readonly property Command addLevel: Command {
        text: qsTr("Add a level file…")
        keys: ["Ctrl+Shift+O"]
        enabled: commands.document.hasTown
    }

    readonly property Command pasteLevel: Command {
        text: qsTr("Paste actors or a table…")
        keys: commands.editor.platformKeys("Paste")
        onTriggered: commands.editor.importing.paste()
    }

    readonly property Command reviewImport: Command {
        text: qsTr("Import settings…")
        keys: ["Ctrl+I"]
        enabled: commands.document.hasTown
        onTriggered: commands.editor.importing.review()
    }

    readonly property Command save: Command {
        text: qsTr("Save")
        keys: commands.editor.platformKeys("Save")
        enabled: commands.document.hasTown
        onTriggered: commands.document.files.save()
    }

    readonly property Command saveAs: Command {
        text: qsTr("Save as…")
        keys: ["Ctrl+Shift+S"]
        enabled: commands.document.hasTown
    }

    readonly property Command bake: Command {
        text: qsTr("Bake")
        keys: ["Ctrl+B"]
        enabled: commands.document.hasTown
        onTriggered: commands.document.reload()
    }

    readonly property Command quit: Command {
        text: qsTr("Quit")
        keys: ["Ctrl+Q"]
    }

    readonly property Command undo: Command {
        text: qsTr("Undo %1").arg(commands.document.undoText).trim()
        keys: commands.editor.platformKeys("Undo")
        enabled: commands.document.undoText !== ""
        onTriggered: commands.document.undo()
    }

    readonly property Command redo: Command {
        text: qsTr("Redo %1").arg(commands.document.redoText).trim()
        keys: commands.editor.platformKeys("Redo")
        enabled: commands.document.redoText !== ""
        onTriggered: commands.document.redo()
    }

    readonly property Command find: Command {
        text: qsTr("Find a place")
        keys: commands.editor.platformKeys("Find")
    }

    readonly property Command settings: Command {
        text: qsTr("Settings")
        keys: ["Ctrl+,"]
    }

    readonly property Command showMap: Command {
        text: qsTr("Map")
        keys: ["Ctrl+1"]
        onTriggered: commands.editor.workspace = Editor.Map
    }

    readonly property Command showFares: Command {
        text: qsTr("Fares")
        keys: ["Ctrl+2"]
        onTriggered: commands.editor.workspace = Editor.Fares
    }

    readonly property Command showFleet: Command {
        text: qsTr("Fleet")
        keys: ["Ctrl+3"]
        onTriggered: commands.editor.workspace = Editor.Fleet
    }

    readonly property Command showReview: Command {
        text: qsTr("Review")
        keys: ["Ctrl+4"]
        onTriggered: commands.editor.workspace = Editor.Review
    }

    readonly property Command zoomIn: Command {
        text: qsTr("Zoom in")
        keys: commands.editor.platformKeys("ZoomIn")
        onTriggered: commands.editor.camera.zoomIn()
    }

    readonly property Command zoomOut: Command {
        text: qsTr("Zoom out")
        keys: commands.editor.platformKeys("ZoomOut")
        onTriggered: commands.editor.camera.zoomOut()
    }

    readonly property Command fit: Command {
        text: qsTr("Fit the town")
        keys: ["F"]
        onTriggered: commands.editor.camera.fit()
    }

    readonly property Command play: Command {
        text: commands.playing ? qsTr("Pause") : qsTr("Play")
        keys: ["Space"]
        enabled: commands.document.hasTown
        onTriggered: commands.editor.playOrPause()
    }

    readonly property Command restart: Command {
        text: qsTr("Restart the run")
        keys: ["Ctrl+R"]
        enabled: commands.document.hasTown && !commands.replaying
        onTriggered: commands.fleet.restart()
    }

    readonly property Command step: Command {
        text: qsTr("Step one tick")
        keys: ["F10"]
        enabled: commands.document.hasTown && !commands.replaying
        onTriggered: commands.fleet.step()
    }

    readonly property Command rideAlong: Command {
        text: qsTr("Ride along")
        keys: ["G"]
        enabled: commands.document.hasTown
        ticked: commands.editor.fleetDesk.riding
        onTriggered: commands.editor.fleetDesk.riding = !ticked
    }

    readonly property Command trails: Command {
        text: qsTr("Trails")
        ticked: commands.fleet.trails
        onTriggered: commands.fleet.trails = !ticked
    }

    readonly property Command faster: Command {
        text: qsTr("Faster")
        keys: ["]"]
        onTriggered: commands.changeSpeed(1)
    }

    readonly property Command slower: Command {
        text: qsTr("Slower")
        keys: ["["]
        onTriggered: commands.changeSpeed(-1)
    }
}
