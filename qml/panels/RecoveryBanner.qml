// Offers back the edits that were unsaved when the editor last ended, and asks about those that conflict.
import QtQuick
import QtQuick.Layouts
import Kerbside

Plate {
    id: banner

    required property ProjectFiles files

    implicitWidth: row.implicitWidth + 2 * Theme.margin
    implicitHeight: row.implicitHeight + 2 * Theme.gap
    visible: files.offer !== ""
    border.color: Theme.accent
    Accessible.role: Accessible.AlertMessage
    Accessible.name: files.offer

    // Keeps clicks from the map underneath.
    MouseArea {
        anchors.fill: parent
    }

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: Theme.gap

        PlainText {
            objectName: "recoveryOffer"
            Layout.maximumWidth: 560
            text: banner.files.offer
            wrapMode: Text.Wrap
        }

        FlatButton {
            objectName: "restoreEdits"
            visible: text !== ""
            text: banner.files.offerAction
            symbol: "undo"
            labelled: true
            primary: true
            onClicked: banner.files.restoreOffer()
        }

        FlatButton {
            objectName: "discardEdits"
            text: qsTr("Discard")
            symbol: "close"
            labelled: true
            onClicked: banner.files.discardOffer()
        }
    }
}
