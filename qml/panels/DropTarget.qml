// Opens the files that are dropped anywhere on the window.
import QtQuick
import Kerbside

DropArea {
    id: target

    signal filesDropped(urls: var)

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: drop => {
        filesDropped(drop.urls);
        // Never a move, which would invite the sender to delete the file.
        drop.accept(Qt.CopyAction);
    }

    Rectangle {
        anchors.fill: parent
        visible: target.containsDrag
        color: Theme.accentWash
        border.color: Theme.accent
        border.width: 2

        Plate {
            anchors.fill: prompt
        }

        PlainText {
            id: prompt

            anchors.centerIn: parent
            padding: 2 * Theme.margin
            text: qsTr("Drop to open")
            font.pixelSize: Theme.largeFont
        }
    }
}
