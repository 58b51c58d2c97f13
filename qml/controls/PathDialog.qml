// Asks where to save. Qt's own file dialog is only for browsing, since it replaces files without a word
// and cannot make a folder.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Layouts
import Kerbside

Popup {
    id: dialog

    required property ProjectFiles files
    required property string title
    /// For the files to browse among. With none, it asks for a folder.
    required property string filter
    property string verb: qsTr("Save")
    /// There is already a file at `typed`.
    required property bool replaces
    property alias typed: path.text

    signal chosen
    signal cancelled

    function save(): void {
        chosen();
        close();
    }

    function cancel(): void {
        cancelled();
        close();
    }

    z: 1
    width: 620
    padding: 2 * Theme.margin
    modal: true
    focus: true
    closePolicy: Popup.NoAutoClose
    background: Plate {}
    onOpened: path.forceActiveFocus()

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.margin
        Accessible.role: Accessible.Dialog
        Accessible.name: heading.text
        Keys.onEscapePressed: dialog.cancel()

        PlainText {
            id: heading

            text: dialog.title
            font.pixelSize: Theme.largeFont
        }

        RowLayout {
            spacing: Theme.gap

            Field {
                id: path

                objectName: "savePath"
                Layout.fillWidth: true
                Accessible.name: qsTr("Path")
                Keys.onEscapePressed: dialog.cancel()
                onAccepted: {
                    if (!dialog.replaces && text.trim() !== "") {
                        dialog.save();
                    }
                }
            }

            FlatButton {
                text: qsTr("Browse…")
                symbol: "open"
                labelled: true
                onClicked: {
                    browser.currentFolder = folderBrowser.currentFolder = dialog.files.folder;
                    if (dialog.filter === "") {
                        folderBrowser.open();
                    } else {
                        browser.open();
                    }
                }
            }
        }

        RowLayout {
            spacing: Theme.gap

            PlainText {
                objectName: "saveWarning"
                Layout.fillWidth: true
                text: dialog.replaces ? qsTr("There is already a file with this name.") : ""
                color: Theme.danger
            }

            FlatButton {
                text: qsTr("Cancel")
                symbol: "close"
                labelled: true
                onClicked: dialog.cancel()
            }

            FlatButton {
                objectName: "saveAs"
                text: dialog.replaces ? qsTr("Replace") : dialog.verb
                symbol: "tick"
                labelled: true
                primary: true
                enabled: path.text.trim() !== ""
                onClicked: dialog.save()
            }
        }
    }

    FileDialog {
        id: browser

        title: qsTr("Choose where to save")
        acceptLabel: qsTr("Choose")
        fileMode: FileDialog.SaveFile
        nameFilters: [dialog.filter]
        onAccepted: path.text = dialog.files.pathOf(selectedFile)
    }

    FolderDialog {
        id: folderBrowser

        title: qsTr("Choose a folder")
        acceptLabel: qsTr("Choose")
        onAccepted: path.text = dialog.files.pathOf(selectedFolder)
    }
}
