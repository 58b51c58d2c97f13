// Starts or cancels a bench's work, with its progress and its note. Its children stand beside the button.
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: controls

    required property StudyBench bench
    required property string startText
    default property alias extras: beside.data

    width: parent.width
    spacing: Theme.gap / 2

    RowLayout {
        id: beside

        width: controls.width

        PushButton {
            objectName: controls.objectName + ":run"
            text: controls.bench.running ? qsTr("Cancel") : controls.startText
            tip: ""
            symbol: controls.bench.running ? "close" : "play"
            onClicked: controls.bench.running ? controls.bench.cancel() : controls.bench.start()
        }

        Item {
            Layout.fillWidth: true
            implicitHeight: line.height

            ProgressLine {
                id: line

                width: parent.width
                visible: controls.bench.running
                fraction: controls.bench.progress
            }
        }
    }

    Caption {
        objectName: controls.objectName + ":note"
        width: controls.width
        text: controls.bench.note
        wrapMode: Text.Wrap
    }
}
