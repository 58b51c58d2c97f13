// The Export menu and its dialogs.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

DarkMenu {
    id: menu

    required property Document document
    required property Item dialogParent
    required property Exporter exporter
    /// What the open dialog is for: a format, or the key of a setting.
    property string purpose: ""

    readonly property PathDialog folderDialog: PathDialog {
        parent: menu.dialogParent
        anchors.centerIn: parent
        files: menu.document.files
        title: menu.purpose === "godot-addon" ? qsTr("Export into the Godot project's folder")
             : menu.purpose === "unreal-plugin" ? qsTr("Export into the Unreal project's folder")
             : qsTr("Export to the folder")
        verb: qsTr("Export")
        filter: ""
        replaces: false
        onAboutToShow: typed = menu.exporter.suggestedFolder(menu.purpose)
        onChosen: menu.exporter.exportTo(menu.purpose, typed)
    }

    readonly property OpenDialog listDialog: OpenDialog {
        files: menu.document.files
        title: qsTr("Choose a list, with one name a line")
        onAccepted: menu.exporter.chooseList(menu.purpose, selectedFile)
    }

    function askForFolder(format: string): void {
        purpose = format;
        folderDialog.open();
    }

    function askForList(key: string): void {
        purpose = key;
        listDialog.browse();
    }

    title: qsTr("E&xport")
    enabled: document.hasTown

    CommandItem {
        command: Command {
            text: qsTr("Godot add-on…")
            onTriggered: menu.askForFolder("godot-addon")
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Unreal plug-in…")
            onTriggered: menu.askForFolder("unreal-plugin")
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("Runtime for any engine…")
            onTriggered: menu.askForFolder("runtime")
        }
    }

    MenuSeparator {}

    CommandItem {
        command: Command {
            text: qsTr("For Unreal…")
            onTriggered: menu.askForFolder("unreal")
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("For Godot…")
            onTriggered: menu.askForFolder("godot")
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("As JSON and C++…")
            onTriggered: menu.askForFolder("json")
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("As GeoJSON…")
            onTriggered: menu.askForFolder("geojson")
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("As a level file…")
            onTriggered: menu.askForFolder("level")
        }
    }

    MenuSeparator {}

    CommandItem {
        command: Command {
            text: qsTr("Repeat last export")
            keys: ["Ctrl+E"]
            enabled: menu.exporter.canRepeat
            onTriggered: menu.exporter.repeat()
        }
    }

    CommandItem {
        command: Command {
            text: menu.exporter.onSave ? qsTr("Stop exporting on save") : qsTr("Export on save")
            enabled: menu.exporter.canRepeat
            onTriggered: menu.exporter.toggleOnSave()
        }
    }

    MenuSeparator {}

    CommandItem {
        command: Command {
            text: qsTr("The game's destination names…")
            onTriggered: menu.askForList("export.destinations")
        }
    }

    CommandItem {
        command: Command {
            text: qsTr("The game's variable names…")
            onTriggered: menu.askForList("export.variables")
        }
    }
}
