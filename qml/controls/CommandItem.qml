// A Command in a menu.
import QtQuick
import Kerbside

MenuEntry {
    required property Command command

    action: command
    keysText: command.keysText
    ticked: command.ticked
}
