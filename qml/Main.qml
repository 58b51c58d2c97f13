// The editor's window.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import Kerbside

ApplicationWindow {
    id: window

    required property Editor editor
    /// The WorkspaceLayout of each workspace, in the order of their tabs.
    property var layouts: []
    /// The window's frame and title bar lie outside its size, and are not known until it is shown.
    readonly property size frameRoom: Qt.size(16, 48)

    width: Math.min(editor.keptSize("width", 1440), Math.min(Screen.width, Screen.desktopAvailableWidth) - frameRoom.width)
    height: Math.min(editor.keptSize("height", 900), Math.min(Screen.height, Screen.desktopAvailableHeight) - frameRoom.height)
    minimumWidth: 1024
    minimumHeight: 560
    visible: true
    title: !editor.document.hasTown ? qsTr("Kerbside")
           : qsTr("%1 – Kerbside").arg(editor.document.title + (editor.document.files.modified ? " •" : ""))
    color: Theme.chrome
    Component.onCompleted: {
        layouts = Array.from(editor.workspaces, workspace => Qt.createComponent(workspace.layout).createObject(
            layoutOwner, {"workspace": workspace, "editor": editor, "commands": commands}));
    }
    onClosing: event => {
        event.accepted = editor.document.files.mayClose();
        editor.keepSize("width", width);
        editor.keepSize("height", height);
    }

    palette.window: Theme.raised
    palette.windowText: Theme.text
    palette.base: Theme.field
    palette.text: Theme.text
    palette.button: Theme.line
    palette.buttonText: Theme.text
    palette.brightText: Theme.text
    palette.light: Theme.raised
    palette.midlight: Theme.line
    palette.mid: Theme.line
    palette.dark: Theme.faintText
    palette.shadow: "black"
    palette.highlight: Theme.accent
    palette.highlightedText: Theme.textOnAccent

    header: TopBar {
        commands: commands
        layouts: window.layouts
    }

    footer: StatusBar {
        document: window.editor.document
        cursorText: panes.cursorText
        roadText: panes.roadText
        hint: window.editor.tools.hint
    }

    Commands {
        id: commands

        editor: window.editor
        open.onTriggered: openDialog.ask(false)
        addLevel.onTriggered: openDialog.ask(true)
        saveAs.onTriggered: projectDialogs.askForName()
        quit.onTriggered: window.close()
    }

    // Declared after the header, so that the layouts' menus outlive the menus that they are put in.
    Item {
        id: layoutOwner
    }

    Panes {
        id: panes

        anchors.fill: parent
        editor: window.editor
        commands: commands
        layouts: window.layouts
    }

    DropTarget {
        anchors.fill: parent
        onFilesDropped: urls => window.editor.openUrls(urls)
    }

    RecoveryBanner {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 60
        files: window.editor.document.files
    }

    ImportDialog {
        anchors.centerIn: parent
        preview: window.editor.importing
        document: window.editor.document
        onFilesWanted: openDialog.ask(true)
    }

    ProjectDialogs {
        id: projectDialogs

        anchors.fill: parent
        document: window.editor.document
        onCloseAllowed: window.close()
    }

    OpenDialog {
        id: openDialog

        property bool adds: false

        function ask(adding: bool): void {
            adds = adding;
            browse();
        }

        objectName: "openDialog"
        files: window.editor.document.files
        title: adds ? qsTr("Add level files") : qsTr("Open a project or a level")
        fileMode: FileDialog.OpenFiles
        nameFilters: [qsTr("Projects, levels and runs (*.kerbside *.kerbrun *.json *.osm *.gz *.bz2 *.pbf *.t3d *.tscn *.xodr *.geojson *.csv *.tsv *.txt)"), qsTr("All files (*)")]
        onAccepted: {
            // Qt's own dialog, used where the platform has none, only ever fills in one file.
            const chosen = selectedFiles.length > 0 ? selectedFiles : [selectedFile];
            if (adds) {
                window.editor.importing.addUrls(chosen);
            } else {
                window.editor.openUrls(chosen);
            }
        }
    }
}
