// What level files would give, and how they are to be read.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Popup {
    id: dialog

    required property ImportPreview preview
    required property Document document

    signal filesWanted

    width: Math.min(1060, parent.width - 4 * Theme.margin)
    height: Math.min(680, parent.height - 2 * Theme.margin)
    padding: 1.5 * Theme.margin
    modal: true
    focus: true
    closePolicy: Popup.NoAutoClose
    visible: preview.shown
    background: Plate {
        color: Theme.panel
    }
    onOpened: body.forceActiveFocus()

    // A field that is done gives up the keys, which must not then be lost to the dialog. The delay keeps the
    // Return that ended the field from importing too.
    Connections {
        target: body.Window.window

        function onActiveFocusItemChanged(): void {
            if (dialog.opened && body.Window.activeFocusItem === dialog.contentItem.parent) {
                Qt.callLater(body.forceActiveFocus);
            }
        }
    }

    ColumnLayout {
        id: body

        anchors.fill: parent
        spacing: Theme.margin
        Accessible.role: Accessible.Dialog
        Accessible.name: heading.text
        Keys.onEscapePressed: dialog.preview.cancel()
        Keys.onPressed: event => {
            if (event.matches(StandardKey.Paste)) {
                dialog.preview.paste();
            } else if (body.activeFocus && event.matches(StandardKey.InsertParagraphSeparator)) {
                dialog.preview.accept();
            }
        }

        PlainText {
            id: heading

            objectName: "importHeading"
            Layout.fillWidth: true
            text: dialog.preview.joins ? qsTr("Level files of %1").arg(dialog.document.title) : qsTr("Import a town")
            font.pixelSize: Theme.largeFont
        }

        RowLayout {
            spacing: 1.5 * Theme.margin

            ImportChoices {
                Layout.preferredWidth: 380
                Layout.fillHeight: true
                preview: dialog.preview
                town: dialog.document.title
                onFilesWanted: dialog.filesWanted()
            }

            ImportResult {
                Layout.fillWidth: true
                preview: dialog.preview
            }
        }

        RowLayout {
            spacing: Theme.gap

            Caption {
                Layout.fillWidth: true
                text: dialog.preview.busy ? qsTr("Reading…") : qsTr("These choices are saved with the project.")
            }

            FlatButton {
                objectName: "cancelImport"
                text: qsTr("Cancel")
                tip: ""
                symbol: "close"
                labelled: true
                onClicked: dialog.preview.cancel()
            }

            FlatButton {
                objectName: "acceptImport"
                text: dialog.preview.joins ? qsTr("Apply") : qsTr("Import")
                tip: ""
                symbol: "tick"
                labelled: true
                primary: true
                enabled: dialog.preview.acceptable
                onClicked: dialog.preview.accept()
            }
        }
    }
}
