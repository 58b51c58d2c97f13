// One of the two runs: its name, and buttons to open another or to close it.
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: row

    required property RunSlot slot
    required property Command open
    required property string symbol
    required property color tint
    /// What stands in the slot while no file does.
    required property string emptyText
    property bool dimsEmpty: false

    RowLayout {
        width: row.width
        spacing: 0

        Icon {
            Layout.rightMargin: Theme.gap
            name: row.symbol
            color: row.tint
        }

        PlainText {
            objectName: row.objectName + ":title"
            Layout.fillWidth: true
            text: row.slot.title || row.emptyText
            color: row.slot.title === "" && row.dimsEmpty ? Theme.dimText : Theme.text
            elide: Text.ElideMiddle
        }

        FlatButton {
            objectName: row.objectName + ":close"
            visible: row.slot.title !== ""
            text: qsTr("Close %1").arg(row.slot.title)
            symbol: "close"
            onClicked: row.slot.close()
        }

        CommandButton {
            objectName: row.objectName + ":open"
            command: row.open
            symbol: "open"
        }
    }

    JobProgress {
        objectName: row.objectName
        width: row.width
        job: row.slot.job
    }
}
