// The tool bar on the map, which takes a second column where one would not fit.
import QtQuick
import Kerbside

Plate {
    id: strip

    required property Commands commands
    required property real room

    width: buttons.width + 4
    height: buttons.height + 4
    Accessible.role: Accessible.ToolBar
    Accessible.name: qsTr("Tools")

    Grid {
        id: buttons

        anchors.centerIn: parent
        flow: Grid.TopToBottom
        columns: Math.ceil(strip.commands.tools.length * (Theme.controlHeight + 2) / Math.max(strip.room, 100))

        Repeater {
            model: strip.commands.tools

            CommandButton {
                required property ToolCommand modelData

                objectName: "tool:" + text
                command: modelData
                symbol: modelData.symbol
                current: modelData.inHand
                Accessible.checkable: true
                Accessible.checked: current
            }
        }
    }
}
