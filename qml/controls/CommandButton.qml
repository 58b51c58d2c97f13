// The button of a Command.
import QtQuick
import Kerbside

FlatButton {
    required property Command command

    action: command
    tip: command.tip
}
