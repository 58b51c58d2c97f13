// How the last export went, until it is dismissed.
import QtQuick
import QtQuick.Layouts
import Kerbside

Plate {
    id: plate

    required property Exporter exporter

    height: row.implicitHeight + 2 * Theme.gap
    visible: exporter.report !== ""
    border.color: exporter.failed ? Theme.danger : Theme.line
    Accessible.role: Accessible.AlertMessage
    Accessible.name: exporter.report

    // Keeps clicks from the map underneath.
    MouseArea {
        anchors.fill: parent
    }

    RowLayout {
        id: row

        anchors.centerIn: parent
        width: plate.width - 2 * Theme.margin

        PlainText {
            objectName: "exportReport"
            Layout.fillWidth: true
            text: plate.exporter.report
            wrapMode: Text.Wrap
        }

        FlatButton {
            objectName: "dismissExport"
            text: qsTr("Dismiss")
            symbol: "close"
            onClicked: plate.exporter.dismiss()
        }
    }
}
