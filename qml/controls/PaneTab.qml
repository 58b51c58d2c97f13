// One tab of a pane, underlined while its page is shown.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

AbstractButton {
    id: tab

    required property bool current
    required property string tip
    property string badge: ""

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.headerHeight
    horizontalPadding: Theme.gap
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.PageTab
    Accessible.name: text
    Accessible.description: tip
    Accessible.selected: current
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        color: "transparent"
        radius: Theme.radius
        border.color: Theme.text
        border.width: tab.visualFocus ? 1 : 0

        Rectangle {
            x: tab.leftPadding
            y: tab.height - 5
            width: tab.availableWidth
            height: 2
            visible: tab.current
            color: Theme.accent
        }
    }

    contentItem: Row {
        spacing: 5

        PlainText {
            height: parent.height
            text: tab.text
            color: tab.current || tab.hovered ? Theme.text : Theme.dimText
            font.weight: Font.DemiBold
        }

        Caption {
            height: parent.height
            visible: tab.badge !== ""
            text: tab.badge
        }
    }

    Tip {
        text: tab.tip
        visible: tab.hovered && !tab.down
    }
}
