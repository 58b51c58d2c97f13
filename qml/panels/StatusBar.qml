// The cursor in the engine's and the road's coordinates, the tool's hint, and the bake's progress or its counts.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: bar

    required property Document document
    required property string cursorText
    required property string roadText
    required property string hint

    implicitHeight: 26
    color: Theme.chrome
    // Whenever text changes outside a clipped item, Qt sends every triangle of the map to the graphics card again.
    clip: true
    Accessible.role: Accessible.StatusBar
    Accessible.name: document.status

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: Theme.gap

        Caption {
            objectName: "cursor"
            Layout.minimumWidth: 130
            text: bar.cursorText
            color: Theme.text
        }

        // Its width is fixed, so that the hint holds still as the cursor crosses roads.
        Caption {
            objectName: "roadCursor"
            Layout.preferredWidth: Math.min(420, bar.width * 0.22)
            text: bar.roadText
            color: Theme.text
            elide: Text.ElideLeft
        }

        Caption {
            Layout.fillWidth: true
            text: bar.hint
        }

        Caption {
            objectName: "changes"
            Layout.maximumWidth: 420
            text: bar.document.changes
            color: Theme.accent
        }

        Caption {
            objectName: "status"
            text: bar.document.status
        }

        ProgressLine {
            visible: bar.document.busy
            fraction: bar.document.progress
        }

        FlatButton {
            objectName: "cancel"
            implicitHeight: 22
            visible: bar.document.busy
            text: qsTr("Cancel")
            symbol: "close"
            labelled: true
            tip: ""
            onClicked: bar.document.cancel()
        }
    }
}
