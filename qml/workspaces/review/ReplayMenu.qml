// The playhead's commands.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

DarkMenu {
    id: menu

    required property ReviewCommands commands

    title: qsTr("Replay")

    CommandItem { command: menu.commands.playBack }
    CommandItem { command: menu.commands.stepBack }
    CommandItem { command: menu.commands.stepOn }
    CommandItem { command: menu.commands.toStart }
    CommandItem { command: menu.commands.toEnd }
    MenuSeparator {}
    CommandItem { command: menu.commands.previousIncident }
    CommandItem { command: menu.commands.nextIncident }
    CommandItem { command: menu.commands.jumpToIncident }
    MenuSeparator {}
    CommandItem { command: menu.commands.loop }
    CommandItem { command: menu.commands.startLoop }
    CommandItem { command: menu.commands.endLoop }
    MenuSeparator {}
    CommandItem { command: menu.commands.zoomIn }
    CommandItem { command: menu.commands.fit }
}
