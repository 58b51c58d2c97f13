// Everything that menus, buttons and shortcuts can ask for. One with no handler here has it where it acts.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Item {
    id: commands

    required property Editor editor
    readonly property Document document: editor.document
    readonly property LiveFleet fleet: editor.fleet
    readonly property Playhead playhead: editor.scene.playhead
    /// How far one step moves the playhead through a recording.
    readonly property real stepS: 0.1

    /// A Command for each tool, in the order of the tool bar.
    readonly property var tools: Array.from(editor.tools.labels, (label, index) => toolCommand.createObject(commands, {
        "label": label,
        "index": index
    }))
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

    /// Those that suit the selection, for a right-click menu.
    function editsForMenu(): var {
        const keys = Array.from(editor.form.menuKeys());
        return edits.filter(command => keys.includes(command.about.key));
    }

    /// A Command for each workspace, in the order of their tabs.
    readonly property var workspaces: Array.from(editor.workspaces, (workspace, index) => workspaceCommand.createObject(commands, {
        "workspace": workspace,
        "index": index
    }))
    readonly property Component workspaceCommand: WorkspaceCommand {}

    readonly property Command startEmpty: Command {
        text: qsTr("New")
        keys: commands.editor.platformKeys("New")
        onTriggered: commands.document.startEmpty()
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
        enabled: commands.document.hasLevelFiles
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

    readonly property Command settings: Command {
        text: qsTr("Settings")
        keys: ["Ctrl+,"]
    }

    readonly property Command shortcuts: Command {
        text: qsTr("Keyboard shortcuts")
        keys: ["F1", "Ctrl+/"]
    }

    readonly property Command zoomIn: Command {
        text: qsTr("Zoom in")
        keys: commands.editor.platformKeys("ZoomIn")
        onTriggered: commands.editor.scene.camera.zoomIn()
    }

    readonly property Command zoomOut: Command {
        text: qsTr("Zoom out")
        keys: commands.editor.platformKeys("ZoomOut")
        onTriggered: commands.editor.scene.camera.zoomOut()
    }

    readonly property Command fit: Command {
        text: qsTr("Fit the town")
        keys: ["F"]
        onTriggered: commands.editor.scene.camera.fit()
    }

    readonly property Command perspective: Command {
        text: qsTr("Perspective view")
        keys: ["F5"]
        ticked: commands.editor.perspective.shown
        onTriggered: commands.editor.perspective.shown = !ticked
    }
    readonly property Command perspectiveAlone: Command {
        text: qsTr("Perspective in place of the map")
        keys: ["Shift+F5"]
        ticked: commands.editor.perspective.shown && commands.editor.perspective.alone
        onTriggered: {
            commands.editor.perspective.alone = !ticked;
            commands.editor.perspective.shown = true;
        }
    }
    readonly property Command nextViewpoint: Command {
        text: qsTr("Next viewpoint")
        keys: ["F6"]
        enabled: commands.editor.perspective.shown
        onTriggered: commands.editor.perspective.viewpoint = (commands.editor.perspective.viewpoint + 1) % 3
    }
    readonly property Command play: Command {
        text: commands.playhead.playing ? qsTr("Pause") : qsTr("Play")
        keys: ["Space"]
        enabled: commands.document.hasTown
        onTriggered: commands.playhead.playOrPause()
    }

    readonly property Command restart: Command {
        text: commands.playhead.live ? qsTr("Restart the run") : qsTr("Restart the replay")
        keys: ["Ctrl+R"]
        enabled: commands.document.hasTown
        onTriggered: commands.playhead.live ? commands.fleet.restart() : commands.playhead.toStart()
    }

    readonly property Command step: Command {
        text: commands.playhead.live ? qsTr("Step one tick") : qsTr("Step the replay")
        keys: ["F10"]
        enabled: commands.document.hasTown
        onTriggered: {
            commands.playhead.play(0);
            if (commands.playhead.live) {
                commands.fleet.step();
            } else {
                commands.playhead.step(commands.stepS);
            }
        }
    }

    readonly property Command trails: Command {
        text: qsTr("Trails")
        ticked: commands.fleet.trails
        onTriggered: commands.fleet.trails = !ticked
    }

    readonly property Command faster: Command {
        text: qsTr("Faster")
        keys: ["]"]
        onTriggered: commands.playhead.speed += 1
    }

    readonly property Command slower: Command {
        text: qsTr("Slower")
        keys: ["["]
        onTriggered: commands.playhead.speed -= 1
    }
}
