// A check box that shows a value and leaves changing it to its owner.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

AbstractButton {
    id: tick

    required property bool ticked

    implicitWidth: 18
    implicitHeight: 18
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.checked: ticked
    Keys.onReturnPressed: action ? action.trigger() : clicked()
    background: Plate {
        color: tick.ticked ? Theme.accent : Theme.field
        border.color: tick.visualFocus ? Theme.text : Theme.line

        Icon {
            anchors.centerIn: parent
            visible: tick.ticked
            name: "tick"
            color: Theme.textOnAccent
        }
    }
}
