// The projects and levels that were opened last.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

DarkMenu {
    id: menu

    required property ProjectFiles files

    title: qsTr("Open recent")
    enabled: files.recent.length > 0

    Repeater {
        model: menu.files.recent

        MenuItem {
            id: entry

            required property int index
            required property string modelData

            objectName: "recent:" + index
            implicitHeight: Theme.controlHeight
            padding: 0
            horizontalPadding: Theme.gap
            Accessible.name: modelData
            onTriggered: menu.files.openRecent(index)
            background: Rectangle {
                radius: Theme.radius
                color: entry.highlighted ? Theme.accentWash : "transparent"
            }
            contentItem: PlainText {
                text: entry.modelData
            }
        }
    }
}
