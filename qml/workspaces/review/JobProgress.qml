// How far some work has got, with a button to call it off.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: row

    required property ShownJob job

    visible: job.running
    spacing: Theme.gap

    Caption {
        Layout.maximumWidth: 120
        text: row.job.step
    }

    ProgressLine {
        Layout.fillWidth: true
        fraction: row.job.progress
        Accessible.name: row.job.step
    }

    FlatButton {
        objectName: row.objectName + ":cancel"
        text: qsTr("Cancel")
        symbol: "close"
        onClicked: row.job.cancel()
    }
}
