// A small rounded switch with its name on it.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

AbstractButton {
    id: toggle

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: 22
    horizontalPadding: Theme.gap
    checkable: true
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Keys.onReturnPressed: {
        toggle.toggle();
        toggle.toggled();
    }

    background: Rectangle {
        radius: height / 2
        color: toggle.checked ? Theme.accentWash : toggle.hovered ? Theme.hover : "transparent"
        border.color: toggle.visualFocus ? Theme.text : toggle.checked ? "transparent" : Theme.line
    }

    contentItem: Caption {
        text: toggle.text
        color: toggle.checked ? Theme.accent : Theme.dimText
    }
}
