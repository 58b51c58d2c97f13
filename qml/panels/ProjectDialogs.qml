// The dialogs for saving a project, and the question about unsaved changes.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Item {
    id: dialogs

    required property Document document
    readonly property ProjectFiles files: document.files

    signal closeAllowed

    function askForName(): void {
        saveDialog.open();
    }

    Connections {
        function onNameNeeded(): void {
            dialogs.askForName();
        }

        function onCloseAllowed(): void {
            dialogs.closeAllowed();
        }

        target: dialogs.files
    }

    SaveDialog {
        id: saveDialog

        anchors.centerIn: parent
        files: dialogs.files
    }

    Popup {
        anchors.centerIn: parent
        z: 1
        padding: 2 * Theme.margin
        modal: true
        focus: true
        closePolicy: Popup.NoAutoClose
        visible: dialogs.files.asking && !saveDialog.visible
        background: Plate {}
        onOpened: saveButton.forceActiveFocus()

        ColumnLayout {
            anchors.fill: parent
            spacing: 2 * Theme.margin
            Accessible.role: Accessible.Dialog
            Accessible.name: question.text
            Keys.onEscapePressed: dialogs.files.cancelQuestion()

            PlainText {
                id: question

                objectName: "unsavedQuestion"
                Layout.maximumWidth: 420
                text: qsTr("Save your changes to %1?").arg(dialogs.document.title)
                font.pixelSize: Theme.largeFont
                wrapMode: Text.Wrap
            }

            RowLayout {
                Layout.alignment: Qt.AlignRight
                spacing: Theme.gap

                FlatButton {
                    objectName: "discardChanges"
                    text: qsTr("Discard")
                    symbol: "minus"
                    labelled: true
                    onClicked: dialogs.files.discardAndGoOn()
                }

                FlatButton {
                    objectName: "keepEditing"
                    text: qsTr("Cancel")
                    symbol: "close"
                    labelled: true
                    onClicked: dialogs.files.cancelQuestion()
                }

                FlatButton {
                    id: saveButton

                    objectName: "saveChanges"
                    text: qsTr("Save")
                    symbol: "tick"
                    labelled: true
                    primary: true
                    onClicked: dialogs.files.save()
                }
            }
        }
    }
}
