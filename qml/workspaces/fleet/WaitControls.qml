// Maps the waits, and gives their mean and the key to their colours.
import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: panel

    required property WaitBench bench

    width: parent.width
    spacing: Theme.gap

    Binding {
        target: panel.bench
        property: "shown"
        value: panel.visible
    }

    StudyControls {
        objectName: "waitMap"
        bench: panel.bench
        startText: qsTr("Map the waits")
    }

    RowLayout {
        width: panel.width
        visible: panel.bench.mean !== ""

        PlainText {
            Layout.fillWidth: true
            text: qsTr("Expected wait")
            color: Theme.dimText
        }

        PlainText {
            objectName: "expectedWait"
            text: panel.bench.mean
        }
    }

    RowLayout {
        width: panel.width
        visible: panel.bench.mean !== ""

        Caption {
            text: panel.bench.scaleEnds[0]
        }

        DrawingView {
            Layout.fillWidth: true
            Layout.preferredHeight: 8
            clip: true
            drawing: panel.bench.scale
        }

        Caption {
            text: panel.bench.scaleEnds[1]
        }
    }
}
