// A line of a menu, with its shortcut.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

MenuItem {
    id: item

    property string keysText: ""
    property bool ticked: false

    objectName: "menuItem:" + text
    Accessible.checked: ticked
    implicitHeight: Theme.controlHeight
    padding: 0
    horizontalPadding: Theme.gap
    background: Rectangle {
        radius: Theme.radius
        color: item.highlighted ? Theme.accentWash : "transparent"
    }
    contentItem: RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: item.text
        }

        Icon {
            visible: item.ticked
            name: "tick"
            color: Theme.accent
        }

        Caption {
            text: item.keysText
        }
    }
}
