// A menu in the theme's colours.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Menu {
    padding: Theme.gap / 2
    // For the entry that opens a menu within this one.
    delegate: MenuItem {
        id: entry

        objectName: "menuItem:" + text
        implicitHeight: Theme.controlHeight
        padding: 0
        horizontalPadding: Theme.gap
        arrow: null
        background: Rectangle {
            radius: Theme.radius
            color: entry.highlighted ? Theme.accentWash : "transparent"
        }
        contentItem: PlainText {
            text: entry.text + "  ›"
        }
    }
    background: Plate {
        implicitWidth: 270
    }
}
