// A Command in a menu, with its shortcut.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

MenuItem {
    id: item

    required property Command command

    objectName: "menuItem:" + text
    action: command
    Accessible.checked: command.ticked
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
            visible: item.command.ticked
            name: "tick"
            color: Theme.accent
        }

        Caption {
            text: item.command.keysText
        }
    }
}
