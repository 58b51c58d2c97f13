// Opening, saving and replaying runs, with the dialogs that ask for their files.
import QtQuick
import QtQuick.Templates as T
import Kerbside

Item {
    id: commands

    required property Commands shared
    required property ReviewWorkspace workspace
    readonly property Playhead playhead: workspace.playhead
    /// There is a run on show that the playhead can move through.
    readonly property bool ready: workspace.inFront && workspace.hasRun

    /// `kind` is a RunSaver.Kind.
    function askToSave(kind: int, title: string): void {
        workspace.bringToFront();
        saveDialog.kind = kind;
        saveDialog.title = title;
        saveDialog.open();
    }

    function askToOpen(compares: bool): void {
        runDialog.compares = compares;
        runDialog.browse();
    }

    readonly property Command open: Command {
        text: qsTr("Open a run or a log…")
        keys: ["Ctrl+Shift+R"]
        onTriggered: commands.askToOpen(false)
    }

    readonly property Command compare: Command {
        text: qsTr("Compare with a run or a log…")
        onTriggered: commands.askToOpen(true)
    }

    readonly property Command playBack: Command {
        text: commands.playhead.direction < 0 ? qsTr("Pause") : qsTr("Play backwards")
        keys: ["Shift+Space"]
        enabled: commands.ready
        onTriggered: commands.playhead.play(commands.playhead.direction < 0 ? 0 : -1)
    }

    readonly property Command stepBack: Command {
        text: qsTr("Step back")
        keys: [","]
        enabled: commands.ready
        onTriggered: commands.playhead.step(-commands.shared.stepS)
    }

    readonly property Command stepOn: Command {
        text: qsTr("Step on")
        keys: ["."]
        enabled: commands.ready
        onTriggered: commands.playhead.step(commands.shared.stepS)
    }

    readonly property Command toStart: Command {
        text: qsTr("Go to the start")
        keys: ["Home"]
        enabled: commands.ready
        onTriggered: commands.playhead.toStart()
    }

    readonly property Command toEnd: Command {
        text: commands.workspace.live ? qsTr("Back to the live fleet")
              : commands.workspace.first.grows ? qsTr("Back to the live game") : qsTr("Go to the end")
        keys: ["End"]
        enabled: commands.workspace.inFront && !commands.playhead.live
        onTriggered: commands.playhead.toEnd()
    }

    readonly property Command previousIncident: Command {
        text: qsTr("Previous incident")
        keys: ["PgUp"]
        enabled: commands.ready && commands.workspace.lists.incidents.count > 0
        onTriggered: commands.workspace.lists.stepIncident(-1)
    }

    readonly property Command nextIncident: Command {
        text: qsTr("Next incident")
        keys: ["PgDown"]
        enabled: commands.previousIncident.enabled
        onTriggered: commands.workspace.lists.stepIncident(1)
    }

    readonly property Command jumpToIncident: Command {
        text: qsTr("Jump to incident")
        keys: ["Ctrl+J"]
        enabled: commands.ready && commands.workspace.lists.incidentRow >= 0
        onTriggered: commands.workspace.jumpToIncident()
    }
    readonly property Command loop: Command {
        text: qsTr("Loop")
        keys: ["\\"]
        ticked: commands.playhead.looping
        enabled: commands.ready
        onTriggered: commands.playhead.looping = !commands.playhead.looping
    }

    readonly property Command startLoop: Command {
        text: qsTr("Start the loop here")
        keys: ["Ctrl+["]
        enabled: commands.ready
        onTriggered: commands.playhead.startLoopHere()
    }

    readonly property Command endLoop: Command {
        text: qsTr("End the loop here")
        keys: ["Ctrl+]"]
        enabled: commands.ready
        onTriggered: commands.playhead.endLoopHere()
    }

    readonly property Command zoomIn: Command {
        text: qsTr("Zoom in on the playhead")
        keys: ["Alt+Up"]
        enabled: commands.ready
        onTriggered: commands.playhead.zoomAt(Math.max(0, Math.min(commands.playhead.place, 1)), 2)
    }

    readonly property Command fit: Command {
        text: qsTr("Show the whole run")
        keys: ["Alt+Down"]
        enabled: commands.ready && commands.playhead.viewShare < 1
        onTriggered: commands.playhead.fit()
    }

    OpenDialog {
        id: runDialog

        property bool compares: false

        objectName: "runDialog"
        files: commands.shared.editor.document.files
        title: compares ? qsTr("Compare with a run or a log") : qsTr("Open a run or a log")
        nameFilters: [qsTr("Runs and logs (*.kerbrun *.csv *.tsv *.jsonl *.ndjson *.log *.txt *.xml *.gz)"), qsTr("All files (*)")]
        onAccepted: compares ? commands.workspace.compareWith(selectedFile) : commands.workspace.open(selectedFile)
    }

    PathDialog {
        id: saveDialog

        property int kind: RunSaver.Run

        parent: T.Overlay.overlay
        anchors.centerIn: parent
        files: commands.shared.document.files
        title: ""
        filter: "*." + commands.workspace.saver.suffixOf(kind)
        replaces: visible && commands.workspace.saver.wouldReplace(kind, typed)
        onAboutToShow: typed = commands.workspace.saver.suggestedPath(kind)
        onChosen: commands.workspace.saver.save(kind, typed)
    }
}
