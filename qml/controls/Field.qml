// A box to type one line in.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

TextField {
    id: field

    property bool refused: false

    implicitHeight: Theme.controlHeight
    padding: 0
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    placeholderTextColor: Theme.faintText
    selectByMouse: true
    background: Plate {
        color: Theme.field
        border.color: field.refused ? Theme.danger : field.activeFocus ? Theme.accent : Theme.line
    }
}
