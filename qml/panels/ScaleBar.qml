// A round distance at the map's zoom.
import QtQuick
import Kerbside

Row {
    id: bar

    required property MapCamera camera

    spacing: 6

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(bar.camera.scaleBarPx)
        height: 1
        color: Theme.dimText

        Rectangle {
            y: -3
            width: 1
            height: 7
            color: Theme.dimText
        }

        Rectangle {
            anchors.right: parent.right
            y: -3
            width: 1
            height: 7
            color: Theme.dimText
        }
    }

    Caption {
        objectName: "scale"
        text: bar.camera.scaleBarText
    }
}
